import { expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';
import { CONFIG, operatorOf, stage } from './stage.ts';

const world = await useWorld();
type Stage = Awaited<ReturnType<typeof stage>>;

test.each<[string, (scene: Stage) => Promise<unknown>]>([
  ['null', ({ robot }) => robot.set('trip_active', null)],
  ['not finite', ({ robot }) => robot.set('trip_active', 'NaN')],
  ['of the wrong type', ({ robot }) => robot.set('trip_active', 0)],
  ['too old', async () => world.clock.advance(60_001)],
  ['from an earlier link', ({ robot }) => robot.cut().then(() => robot.connect())],
  ['from an earlier definition', ({ robot }) => robot.publish(CONFIG.replace('field: active', 'field: rented'))],
  [
    'only backfilled',
    async ({ robot }) => {
      await robot.cut();
      await robot.connect();
      await robot.set('trip_active', false, { backfill: true });
    },
  ],
])('an interlock holds while its value is %s', async (_meaning, spoil) => {
  const scene = await stage(world);
  const { robot, mcp, on, propose, expectNothingRan } = scene;
  await robot.set('trip_active', false);
  await propose('service_call', on('lock'));
  await spoil(scene);
  expect((await mcp.call('service_call', on('lock'))).error).toMatchObject({
    code: 'interlocked',
    details: { reason: 'missing' },
  });
  await expectNothingRan();
});

test('a late sample does not lift an interlock, and a refusal names no datapoint that is not granted', async () => {
  const { org, robot, on, expectNothingRan } = await stage(world);
  await robot.set('trip_active', true);
  await robot.set('trip_active', false, { timestamp_ms: Date.now() - 30_000 });
  const { mcp } = await operatorOf(org, [robot], {}, ['lock']);
  const { error, text } = await mcp.call('service_call', on('lock'));
  expect(error?.code).toBe('interlocked');
  expect(text).toContain('Somebody is driving it.');
  expect(text).not.toMatch(/trip_active|true|holds/);
  await expectNothingRan();
});

test('an interlock that begins between the commit and the send fails the job, and nothing is sent', async () => {
  const { robot, mcp, on, propose } = await stage(world);
  await robot.set('trip_active', false);
  const second = await propose('service_call', on('lock'));

  const { dispatch } = world.platform;
  const { invoke } = dispatch;
  dispatch.invoke = async (...args) => {
    dispatch.invoke = invoke;
    await robot.set('trip_active', true);
    return invoke(...args);
  };
  expect((await mcp.call('service_call', second)).data.result.job).toMatchObject({
    state: 'failed',
    error: { code: 'not_sent', message: expect.stringContaining('Somebody is driving it.') },
  });
  await robot.settled();
  expect(robot.commands()).toEqual([]);
});

test('a warning needs a proposal even at level none, and must be acknowledged', async () => {
  const { robot, mcp, on } = await stage(world);
  await robot.set('battery', 50);
  expect((await mcp.call('service_call', on('park'))).data.status).toBe('executed');

  await robot.set('battery', 5);
  const { warnings, confirmation_token } = (await mcp.call('service_call', on('park'))).data;
  expect(warnings).toEqual(['It may run flat.']);
  expect((await mcp.call('service_call', on('park', { confirmation_token }))).error?.code).toBe(
    'warnings_not_acknowledged',
  );
  expect(robot.commands()).toHaveLength(1);
  const acknowledged = await mcp.call('service_call', on('park', { confirmation_token, acknowledge_warnings: true }));
  expect(acknowledged.data.result.job.state).toBe('succeeded');
});

test('a warning that appears after the proposal needs a new one', async () => {
  const { org, robot, mcp, on, propose, expectNothingRan } = await stage(world);
  await org.api.ok('PATCH /api/org', { approval_floor: 'chat' });
  await robot.set('battery', 50);
  const second = await propose('service_call', on('park'));
  await robot.set('battery', 5);
  expect((await mcp.call('service_call', { ...second, acknowledge_warnings: true })).error?.code).toBe('conflict');
  await expectNothingRan();
});
