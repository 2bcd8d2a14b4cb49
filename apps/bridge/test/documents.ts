/** Entries of a configuration that several tests need. */

export const TWIST = 'geometry_msgs/msg/Twist';
export const NAVIGATE = 'nav2_msgs/action/NavigateToPose';

export function drive(changes: object = {}, timeout_ms = 60_000) {
  return {
    topic: '/cmd_vel',
    type: TWIST,
    message: { linear: { x: '${speed}' } },
    parameters: { speed: { type: 'float64', min_value: -1, max_value: 1 } },
    failsafe: { timeout_ms, message: { linear: { x: 0 } } },
    quiet_timeout_ms: 0,
    ...changes,
  };
}

export const navigate = {
  ros_name: '/navigate_to_pose',
  type: NAVIGATE,
  message: { pose: { header: { frame_id: 'map' }, pose: { position: { x: '${target_x}' } } } },
  parameters: { target_x: { type: 'float64', default: 1 } },
};

export function camera(source: object, size = { width: 640, height: 480 }) {
  return { source, ...size, fps: 1, bitrate_kbps: 100, snapshot_interval_seconds: 3600 };
}
