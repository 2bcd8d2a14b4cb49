/** Entries for the common ROS types, without their `topic` or `ros_name` and `type`. */
export interface Suggestion {
  /** Added to the slug, where one topic gives several exposures. */
  suffix?: string;
  entry: Record<string, unknown>;
}

function reading(field: string, description: string, unit: string, decimals: number): Suggestion['entry'] {
  return { field, description, rate_throttle_hz: 2, numeric: { unit, decimals } };
}

function whole(description: string): Suggestion[] {
  return [{ entry: { description, rate_throttle_hz: 1 } }];
}

function bounded(limit: number, description: string): Record<string, unknown> {
  return { type: 'float64', min_value: -limit, max_value: limit, description };
}

export const DATAPOINTS = new Map<string, Suggestion[]>([
  [
    'sensor_msgs/msg/BatteryState',
    [
      {
        entry: {
          field: 'percentage',
          description: 'Battery charge in percent, 0 to 100.',
          rate_throttle_hz: 1,
          numeric: { scale: 100, unit: '%', decimals: 0 },
          retention: { enabled: true, interval_seconds: 60 },
          alerts: { low: { condition: { fire_at: 20, resolve_at: 25 } } },
        },
      },
      { suffix: 'voltage', entry: reading('voltage', 'Battery voltage.', 'V', 1) },
    ],
  ],
  [
    'nav_msgs/msg/Odometry',
    [
      {
        suffix: 'pose',
        entry: {
          field: 'pose.pose',
          description: 'Position in metres and orientation as a quaternion, by odometry. It drifts over time.',
          rate_throttle_hz: 2,
        },
      },
      { suffix: 'speed', entry: reading('twist.twist.linear.x', 'Forward speed; negative in reverse.', 'm/s', 2) },
    ],
  ],
  [
    'sensor_msgs/msg/NavSatFix',
    whole('Satellite position: latitude and longitude in degrees, altitude in metres. status.status -1 is no fix.'),
  ],
  ['sensor_msgs/msg/Range', [{ entry: reading('range', 'Distance to the nearest object this sensor sees.', 'm', 2) }]],
  [
    'sensor_msgs/msg/LaserScan',
    whole('Laser scan: ranges holds distances in metres, from angle_min in steps of angle_increment radians.'),
  ],
  [
    'sensor_msgs/msg/JointState',
    whole('For each joint in name: its position (radians or metres), velocity and effort.'),
  ],
]);

function velocity(wrap: (twist: unknown) => unknown): Suggestion['entry'] {
  return {
    description: 'Drives the robot at a speed and a turn rate. It stops half a second after the last message.',
    danger: 'The robot moves at once.',
    message: wrap({ linear: { x: '${speed}' }, angular: { z: '${turn_rate}' } }),
    parameters: {
      speed: { ...bounded(0.2, 'Forward speed in m/s; negative reverses.'), default: 0 },
      turn_rate: { ...bounded(0.5, 'Turn rate in rad/s; positive turns left.'), default: 0 },
    },
    failsafe: { timeout_ms: 500, message: wrap({ linear: { x: 0 }, angular: { z: 0 } }) },
    quiet_timeout_ms: 2000,
  };
}

export const PUBLISHERS = new Map<string, Suggestion[]>([
  ['geometry_msgs/msg/Twist', [{ entry: velocity((twist) => twist) }]],
  ['geometry_msgs/msg/TwistStamped', [{ entry: velocity((twist) => ({ header: {}, twist })) }]],
]);

export const SERVICES = new Map<string, Suggestion[]>([
  ['std_srvs/srv/Trigger', [{ entry: {} }]],
  ['std_srvs/srv/Empty', [{ entry: {} }]],
  ['std_srvs/srv/SetBool', [{ entry: { message: { data: '${enabled}' }, parameters: { enabled: { type: 'bool' } } } }]],
]);

export const ACTIONS = new Map<string, Suggestion[]>([
  [
    'nav2_msgs/action/NavigateToPose',
    [
      {
        entry: {
          description: 'Drives to a point on the map, and ends facing along its x axis.',
          danger: 'The robot drives off by itself.',
          message: {
            pose: {
              header: { frame_id: 'map' },
              pose: { position: { x: '${target_x}', y: '${target_y}' }, orientation: { w: 1 } },
            },
          },
          parameters: {
            target_x: bounded(2, "Metres along the map's x axis."),
            target_y: bounded(2, "Metres along the map's y axis."),
          },
        },
      },
    ],
  ],
]);

export const CAMERA = { width: 640, height: 480, fps: 5, bitrate_kbps: 500, snapshot_interval_seconds: 10 };
