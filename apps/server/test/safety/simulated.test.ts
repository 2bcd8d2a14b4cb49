import { expect, test } from 'vitest';
import { simulatedRobot } from '../harness/simulated.ts';
import { useWorld } from '../harness/world.ts';
import { eventually, operatorOf } from './stage.ts';

const world = await useWorld();

test('the demo cart cannot be locked during a trip, by any person on any door', async () => {
  const org = await world.org();
  const cart = await simulatedRobot(world, org, 'cart');
  const { person, mcp } = await operatorOf(org, [cart], { bulk_commands: true }, ['lock', 'trip_active']);
  const lock = { slug: 'lock', params: { locked: true } };
  const one = { robot_id: cart.id, ...lock };
  const onTrip = async () => (await mcp.call('datapoint_read', { robot_id: cart.id, slug: 'trip_active' })).data?.value;
  await eventually(onTrip).toBe(true);

  for (const who of [person, org.owner]) {
    const tools = await who.mcp();
    for (const tool of ['service_call', 'action_start']) {
      for (const args of [one, { robot_ids: [cart.id], ...lock }]) {
        expect((await tools.confirm(tool, args)).error?.code).toBe('interlocked');
      }
    }
    for (const rest of [await who.rest(), await who.session()]) {
      const { body } = await rest.call(`POST /api/robots/${cart.id}/commands/lock`, { params: lock.params });
      expect(body).toMatchObject({ code: 'interlocked', message: expect.stringContaining('Somebody is driving it.') });
    }
  }

  cart.driver.endTrip();
  await eventually(onTrip).toBe(false);
  const second = {
    ...one,
    confirmation_token: (await mcp.call('service_call', one)).data.confirmation_token,
    acknowledge_warnings: true,
  };
  cart.driver.startTrip();
  await eventually(onTrip).toBe(true);
  expect((await mcp.call('service_call', second)).error?.code).toBe('interlocked');
  expect(cart.driver.state.locked).toBe(false);

  cart.driver.endTrip();
  await eventually(onTrip).toBe(false);
  expect((await mcp.call('service_call', second)).data.result.job.state).toBe('succeeded');
  expect(cart.driver.state.locked).toBe(true);
});

async function rover(timeScale: number) {
  const org = await world.org();
  const robot = await simulatedRobot(world, org, 'rover', { timeScale });
  const mcp = await org.owner.mcp();
  const moving = () => Object.values(robot.driver.state.velocity).some((speed) => speed !== 0);
  return { ...robot, mcp, moving, on: (slug: string, more: object = {}) => ({ robot_id: robot.id, slug, ...more }) };
}

test('a drive outlasts a cut link and ends in its true state', async () => {
  const { moving, bridge, mcp, on } = await rover(3);
  const answer = mcp.ok('action_start', on('drive_to', { params: { target_x: 4, target_y: 0 }, patience_ms: 60_000 }));
  await eventually(moving).toBe(true);
  bridge.cutLink();
  await eventually(moving).toBe(false);
  expect((await mcp.ok('job_get', on('drive_to'))).job.state).toBe('unknown');
  bridge.restoreLink();
  expect((await answer).job).toMatchObject({ state: 'succeeded', progress: 1 });
});

test('job_cancel stops the rover where it is', async () => {
  const { moving, mcp, on } = await rover(1);
  const answer = mcp.ok('action_start', on('drive_to', { params: { target_x: 9, target_y: 9, speed: 0.1 } }));
  await eventually(moving).toBe(true);
  expect((await mcp.ok('job_cancel', on('drive_to'))).job.state).toBe('cancelled');
  expect((await answer).job.state).toBe('cancelled');
  await eventually(moving).toBe(false);
});

test('the rover comes to rest when a timed publish ends, and when the link drops during one', async () => {
  const { moving, bridge, mcp, on } = await rover(1);
  const drive = (duration_ms: number) => mcp.ok('publish', on('drive', { params: { linear: 0.5 }, duration_ms }));
  const short = drive(500);
  await eventually(moving).toBe(true);
  expect((await short).stopped).toBeUndefined();
  await eventually(moving).toBe(false);

  const long = drive(10_000);
  await eventually(moving).toBe(true);
  bridge.cutLink();
  expect((await long).stopped.code).toBe('robot_offline');
  await eventually(moving).toBe(false);
});
