import { Action, Ros, Service, Topic } from 'roslib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { NAVIGATE, TWIST } from './documents.ts';
import { standInRosbridge } from './rosbridge-stand-in/index.ts';

async function withRoslib() {
  const robot = await standInRosbridge({ threads: true });
  const ros = new Ros();
  await ros.connect(robot.url);
  await expect.poll(() => ros.isConnected).toBe(true);
  onTestFinished(() => ros.close());
  return { robot, ros };
}

describe('the rosbridge stand-in, as roslib sees it', () => {
  it('sends topics as JSON and as CBOR', async () => {
    const { robot, ros } = await withRoslib();
    robot.publisher('/battery', 'sensor_msgs/msg/BatteryState', { percentage: 0.5, current: NaN });
    robot.publisher('/scan', 'sensor_msgs/msg/LaserScan', { ranges: [1.5, Infinity] });
    const first = (name: string, messageType: string, compression: string) =>
      new Promise((resolve) => new Topic({ ros, name, messageType, compression }).subscribe(resolve));

    expect(await first('/battery', 'sensor_msgs/msg/BatteryState', 'none')).toMatchObject({
      percentage: 0.5,
      current: null,
    });
    expect(await first('/scan', 'sensor_msgs/msg/LaserScan', 'cbor')).toMatchObject({
      ranges: Float32Array.of(1.5, Infinity),
    });
  });

  it('takes a message, and only logs a misspelt one', async () => {
    const { robot, ros } = await withRoslib();
    const received = robot.subscriber('/cmd_vel', TWIST);
    const topic = new Topic({ ros, name: '/cmd_vel', messageType: TWIST });
    topic.publish({ linaer: { x: 2 } });
    topic.publish({ linear: { x: 1 } });

    await expect.poll(() => received).toEqual([{ linear: { x: 1, y: 0, z: 0 }, angular: { x: 0, y: 0, z: 0 } }]);
    expect(robot.errors).toEqual([expect.stringContaining('does not have a field linaer')]);
  });

  it('answers services and rosapi', async () => {
    const { robot, ros } = await withRoslib();
    robot.subscriber('/cmd_vel', TWIST);
    robot.service('/lock', 'std_srvs/srv/SetBool', ({ data }) => ({ success: data }));
    const lock = new Service({ ros, name: '/lock', serviceType: 'std_srvs/srv/SetBool' });

    expect(await new Promise((resolve) => lock.callService({ data: true }, resolve))).toEqual({
      success: true,
      message: '',
    });
    expect(await new Promise((resolve) => ros.getTopics(resolve))).toEqual({ topics: ['/cmd_vel'], types: [TWIST] });
  });

  it('runs a goal with feedback to its result, and cancels another', async () => {
    const { robot, ros } = await withRoslib();
    const goals = robot.action('/navigate_to_pose', NAVIGATE);
    const action = new Action({ ros, name: '/navigate_to_pose', actionType: NAVIGATE });
    const heard: unknown[] = [];
    const hear = (values: unknown) => void heard.push(values);
    action.sendGoal({}, hear, hear);
    action.cancelGoal(action.sendGoal({}, hear, hear, () => {}));

    await expect.poll(() => goals.map(({ cancelled }) => cancelled)).toEqual([false, true]);
    goals[0]!.feedback({ distance_remaining: 2 });
    goals[0]!.end(4, { error_code: 7 });
    await expect.poll(() => heard).toMatchObject([{ distance_remaining: 2 }, { error_code: 7 }]);
  });
});
