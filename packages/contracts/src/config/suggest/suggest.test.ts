import { describe, expect, it } from 'vitest';
import { parseConfig, suggestConfig } from '../index.ts';

const listed = (endpoints: Record<string, string>) =>
  Object.entries(endpoints).map(([name, type]) => ({ name, types: [type] }));

const graph = {
  topics: listed({
    '/battery_state': 'sensor_msgs/msg/BatteryState',
    '/odom': 'nav_msgs/msg/Odometry',
    '/fix': 'sensor_msgs/msg/NavSatFix',
    '/range/front': 'sensor_msgs/Range',
    '/range_front': 'sensor_msgs/msg/Range',
    '/scan': 'sensor_msgs/msg/LaserScan',
    '/joint_states': 'sensor_msgs/msg/JointState',
    '/history': 'std_msgs/msg/String',
    '/camera/image_raw': 'sensor_msgs/msg/Image',
    '/cmd_vel': 'geometry_msgs/msg/Twist',
    '/base/cmd_vel': 'geometry_msgs/msg/TwistStamped',
    '/rosout': 'rcl_interfaces/msg/Log',
    '/trip': 'cart_msgs/msg/Trip',
    '/odd\nservices: {}': 'sensor_msgs/msg/Range',
  }),
  services: listed({ '/dock': 'std_srvs/srv/Trigger', '/lights': 'std_srvs/srv/SetBool' }),
  actions: listed({ '/navigate_to_pose': 'nav2_msgs/action/NavigateToPose' }),
  captured_at_ms: 0,
};

describe('a suggested document', () => {
  const source = suggestConfig(graph);

  it('is valid as it stands, reads the common types and offers no command', () => {
    const { config, issues } = parseConfig(source, { graph });
    expect(issues).toEqual([]);
    expect(Object.keys({ ...config?.datapoints, ...config?.cameras }).join(' ')).toBe(
      'battery_state battery_state_voltage fix history_2 joint_states odom_pose odom_speed range_front range_front_2 scan camera_image_raw',
    );
    expect({ ...config?.services, ...config?.actions, ...config?.publishers }).toEqual({});
  });

  it('is still valid, with bounds and a failsafe, once its commands are uncommented', () => {
    const { config, issues } = parseConfig(source.replace(/^ {2}# (?!These)/gm, '  '), { graph });
    expect(issues).toEqual([]);
    expect(config).toMatchObject({
      services: { dock: {}, lights: {} },
      actions: { navigate_to_pose: { parameters: { target_x: { max_value: 2 } } } },
      publishers: {
        cmd_vel: { parameters: { speed: { max_value: 0.2 } }, failsafe: { message: { linear: { x: 0 } } } },
        base_cmd_vel: { failsafe: { message: { twist: { linear: { x: 0 } } } } },
      },
    });
  });

  it("names the robot's other types, but not ROS's own plumbing or a malformed name", () => {
    expect(source).toContain('#   /trip (cart_msgs/msg/Trip)');
    expect(source).not.toMatch(/rosout|\/odd/);
  });

  it('shows a valid form for a command only where the robot has one of a type of its own', () => {
    const own = suggestConfig({ ...graph, actions: listed({ '/lift': 'forklift_msgs/action/Lift' }) });
    const form = own.slice(own.indexOf('#   a_slug:')).replace(/^# /gm, '');
    expect(parseConfig(`fleetless: 1\nactions:\n${form}`).config?.actions).toHaveProperty('a_slug');
    expect(source).not.toContain('a_slug');
  });

  it("leaves out a field that the robot's definition lacks", () => {
    const fields = [{ name: 'voltage', type: 'float32', array: false, fields: null }];
    const types = [{ name: 'sensor_msgs/msg/BatteryState', kind: 'msg' as const, fields }];
    const { config } = parseConfig(suggestConfig(graph, types), { graph, types });
    expect(config?.datapoints).toHaveProperty('battery_state_voltage');
    expect(config?.datapoints).not.toHaveProperty('battery_state');
  });

  it.each([0, 1000])('is valid for a robot with %i topics', (length) => {
    const topics = Array.from({ length }, (_, n) => ({ name: `/n${n}/${'x'.repeat(80)}`, types: ['std_msgs/Bool'] }));
    expect(parseConfig(suggestConfig({ ...graph, topics })).issues).toEqual([]);
  });
});
