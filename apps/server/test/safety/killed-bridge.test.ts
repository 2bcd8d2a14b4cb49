import { bridgeProcess, standInRosbridge } from 'fleetless-bridge/testing';
import { expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';
import { eventually } from './stage.ts';

const world = await useWorld();

const SOURCE = `fleetless: 1
actions:
  go_to: { ros_name: /navigate_to_pose, type: nav2_msgs/action/NavigateToPose, approval: none }
`;

test('with the bridge killed at each step of a job, the goal is sent at most once and no outcome is invented', async () => {
  const ros = await standInRosbridge();
  const goals = ros.action('/navigate_to_pose', 'nav2_msgs/action/NavigateToPose');
  const org = await world.org();
  const { id: robot_id, token } = await org.robot('base', SOURCE);
  const mcp = await org.owner.mcp();
  const goTo = { robot_id, slug: 'go_to' };
  const state = async () => (await mcp.ok('job_get', goTo)).job.state;
  const start = () => mcp.ok('action_start', { ...goTo, patience_ms: 1000 });

  async function launch() {
    const bridge = bridgeProcess(world.url, token, '--rosbridge', ros.url);
    const status = () => mcp.ok('console_robot_get', { robot_id });
    await expect
      .poll(status, { timeout: 60_000 })
      .toMatchObject({ online: true, applied_version: 1, apply_errors: [] });
    return bridge;
  }
  let bridge = await launch();

  async function killAndRestart(meanwhile: string, afterwards: string) {
    bridge.child.kill('SIGKILL');
    await eventually(() => mcp.ok('robot_describe', { robot_id })).toMatchObject({ online: false });
    expect(await state()).toBe(meanwhile);
    bridge = await launch();
    await eventually(state).toBe(afterwards);
  }

  // Before the bridge has read the command.
  bridge.child.kill('SIGSTOP');
  await start();
  await killAndRestart('unknown', 'lost');
  expect(goals).toHaveLength(0);

  // While the goal runs.
  await start();
  await eventually(() => goals).toHaveLength(1);
  await killAndRestart('unknown', 'lost');

  // When the goal has ended, and the bridge has not said so yet.
  await start();
  await eventually(() => goals).toHaveLength(2);
  bridge.child.kill('SIGSTOP');
  goals[1]!.end(4);
  await killAndRestart('unknown', 'lost');

  // When it has said so.
  await start();
  await eventually(() => goals).toHaveLength(3);
  goals[2]!.end(4);
  await eventually(state).toBe('succeeded');
  await killAndRestart('succeeded', 'succeeded');
  expect(goals).toHaveLength(3);
}, 180_000);
