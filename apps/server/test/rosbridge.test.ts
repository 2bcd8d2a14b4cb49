import { bridgeProcess, standInRosbridge } from 'fleetless-bridge/testing';
import { describe, expect, it } from 'vitest';
import { useWorld } from './harness/world.ts';

const world = await useWorld();

const SOURCE = `
fleetless: 1
datapoints:
  ticks: { topic: /ticks, type: std_msgs/Int64, field: data }
services:
  lights:
    ros_name: /lights
    type: std_srvs/srv/SetBool
    message: { data: "\${enabled}" }
    parameters: { enabled: { type: bool } }
actions:
  go_to:
    ros_name: /navigate_to_pose
    type: nav2_msgs/action/NavigateToPose
    message: { pose: { pose: { position: { x: "\${target_x}" } } } }
    parameters: { target_x: { type: float64, min_value: -5, max_value: 5 } }
publishers:
  drive:
    topic: /cmd_vel
    type: geometry_msgs/msg/Twist
    message: { linear: { x: "\${speed}" } }
    parameters: { speed: { type: float64, min_value: -1, max_value: 1 } }
    failsafe: { timeout_ms: 200, message: {} }
    quiet_timeout_ms: 0
`;

/** A ROS robot, and the real bridge process between it and the real server. */
async function connectedRobot(source?: string) {
  const ros = await standInRosbridge();
  ros.publisher('/ticks', 'std_msgs/msg/Int64', { data: 9007199254740993n });
  ros.publisher('/battery_state', 'sensor_msgs/msg/BatteryState', { percentage: 0.57, current: NaN });
  ros.service('/lights', 'std_srvs/srv/SetBool', ({ data }) => ({ success: data }));
  const velocities = ros.subscriber('/cmd_vel', 'geometry_msgs/msg/Twist');
  const goals = ros.action('/navigate_to_pose', 'nav2_msgs/action/NavigateToPose');

  const org = await world.org();
  const robot = await org.robot('base', source);
  const mcp = await org.owner.mcp();
  const run = (...args: string[]) => bridgeProcess(world.url, robot.token, ...args, '--rosbridge', ros.url);
  const bridge = run();
  const read = async (slug: string) => (await mcp.call('datapoint_read', { robot_id: robot.id, slug })).data?.value;
  return { ros, org, robot, mcp, bridge, run, read, velocities, goals };
}

describe('a robot behind rosbridge', () => {
  it('gets from its live graph to a published configuration with no YAML written', async () => {
    const { robot, mcp, read } = await connectedRobot();
    const robot_id = robot.id;
    await expect
      .poll(async () => (await mcp.call('console_introspection_refresh', { robot_id })).text)
      .toContain('executed');

    const { source } = await mcp.ok('console_config_suggest', { robot_id });
    expect(source).toMatch(/^\s*#.*nav2_msgs\/action\/NavigateToPose/m);
    await robot.publish(source);

    await expect.poll(() => read('battery_state')).toBe(57);
  });

  it('is read and commanded, passes the doctor meanwhile, and refuses a velocity while rosbridge is away', async () => {
    const { ros, robot, mcp, run, read, velocities, goals, bridge } = await connectedRobot(SOURCE);
    const robot_id = robot.id;
    const stateOf = async (job_id: string) => (await mcp.ok('job_get', { robot_id, job_id })).job.state;
    await expect.poll(() => read('ticks')).toBe('9007199254740993');

    const lights = await mcp.ok('service_call', { robot_id, slug: 'lights', params: { enabled: true } });
    expect(lights.job).toMatchObject({ state: 'succeeded', result: { success: true } });

    const goTo = { robot_id, slug: 'go_to', params: { target_x: 3 }, patience_ms: 1000 };
    const { job: cancelled } = await mcp.ok('action_start', goTo);
    await expect.poll(() => goals).toHaveLength(1);
    await mcp.ok('job_cancel', { robot_id, slug: 'go_to' });
    await expect.poll(() => stateOf(cancelled.id)).toBe('cancelled');

    const doctor = await run('doctor').exited;
    expect(doctor).toMatchObject({ code: 0, output: expect.stringMatching(/^ok +publisher drive/m) });
    expect(bridge.child.exitCode).toBeNull();

    const drive = (speed: number) => mcp.confirm('publish', { robot_id, slug: 'drive', params: { speed } });
    await drive(0.5);
    await expect.poll(() => velocities.map(({ linear }) => linear.x)).toEqual([0.5, 0]);

    const { job: dropped } = await mcp.ok('action_start', goTo);
    await expect.poll(() => goals).toHaveLength(2);
    ros.goAway();
    await expect.poll(() => stateOf(dropped.id)).toBe('lost');
    await expect.poll(async () => (await drive(0.9)).error?.message).toContain('rosbridge');

    ros.comeBack();
    await expect.poll(async () => (await drive(0.2)).error).toBeUndefined();
    await mcp.ok('job_cancel', { robot_id, slug: 'go_to' });
    await expect.poll(() => goals[1]?.cancelled).toBe(true);
    expect(velocities.map(({ linear }) => linear.x)).not.toContain(0.9);
  });
});
