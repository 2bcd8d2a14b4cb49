import { expect, test } from 'vitest';
import { openWorld, useWorld } from '../harness/world.ts';
import { CONFIG, eventually, operatorOf, scriptedRobot, stage } from './stage.ts';

const world = await useWorld();

test("a viewer's command is forbidden by robot and slug, and the robot receives nothing", async () => {
  const { org, robot, on, expectNothingRan } = await stage(world);
  const viewer = await operatorOf(org, [robot], {}, ['battery']);
  const outsider = await (await world.org()).owner.mcp();
  for (const client of [viewer.mcp, outsider]) {
    for (const tool of ['service_call', 'action_start', 'publish', 'job_cancel']) {
      const { error } = await client.call(tool, on('honk'));
      expect(error).toMatchObject({ code: 'forbidden', details: on('honk') });
      expect(error?.message).toMatch(new RegExp(`honk.*${robot.id}`));
    }
  }
  await expectNothingRan();
});

test('a parameter out of range, a missing one and an unknown one come back together, online or not', async () => {
  const { robot, mcp, on, expectNothingRan } = await stage(world);
  const call = () => mcp.call('action_start', on('drive_to', { params: { speed: 3, sped: 1 } }));
  const { error } = await call();
  expect(error?.code).toBe('validation_error');
  expect(error?.details.violations.map(({ field, rule }: Record<string, string>) => `${field} ${rule}`).sort()).toEqual(
    ['params.sped unknown', 'params.speed maximum', 'params.target_x required'],
  );
  await expectNothingRan();
  await robot.cut();
  expect((await call()).error).toEqual(error);
});

test('a proposal spells out the defaults, and either tool starts either kind but no other', async () => {
  const { mcp, on } = await stage(world);
  expect((await mcp.call('service_call', on('drive_to', { params: { target_x: 4 } }))).data).toMatchObject({
    summary: 'Start drive_to on "cart" with target_x 4 and speed 1',
    danger: 'The robot moves at once.',
  });
  expect((await mcp.ok('action_start', on('honk'))).job).toMatchObject({
    state: 'succeeded',
    result: { success: true },
  });
  expect((await mcp.call('service_call', on('nudge'))).error?.code).toBe('wrong_kind');
  expect((await mcp.call('service_call', { slug: 'honk' })).error?.code).toBe('validation_error');
});

test('a command is a conflict until the bridge has applied the published version of its slug', async () => {
  const { robot, mcp, on } = await stage(world);
  robot.acknowledges = false;
  await robot.publish(CONFIG.replace('/honk', '/horn'));
  expect((await mcp.call('service_call', on('honk'))).error?.code).toBe('conflict');

  const errors = [{ slug: 'honk', kind: 'service', code: 'no_such_service', message: 'There is no /horn.' }];
  robot.send({ type: 'config_applied', version: 2, ok: false, errors });
  await robot.settled();
  expect((await mcp.call('service_call', on('honk'))).error?.message).toContain('There is no /horn.');
  expect((await mcp.call('service_call', on('tip'))).data.status).toBe('confirmation_required');
  expect(robot.commands()).toEqual([]);
});

test('of ten commands at once on one slug one is sent, and the others are busy and name it', async () => {
  const { robot, person, jobs } = await stage(world);
  const rest = await person.rest();
  const body = { params: { target_x: 1 }, patience_ms: 1000 };
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => rest.call(`POST /api/robots/${robot.id}/commands/drive_to`, body)),
  );
  const [job, ...others] = await jobs();
  expect(others).toEqual([]);
  expect(answers.filter(({ body }) => body.job?.state === 'running')).toHaveLength(1);
  expect(answers.filter(({ body }) => body.code === 'busy' && body.details.job_id === job.id)).toHaveLength(9);
  expect(robot.commands()).toHaveLength(1);
});

test('an Idempotency-Key that comes again gets the same job, and sends nothing', async () => {
  const { robot, person } = await stage(world);
  const rest = await person.rest();
  const honk = () => rest.call(`POST /api/robots/${robot.id}/commands/honk`, {}, { 'idempotency-key': 'one' });
  const first = await honk();
  expect(first.body.job.state).toBe('succeeded');
  expect((await honk()).body).toEqual(first.body);
  expect(robot.commands()).toHaveLength(1);
});

test('a bulk command to ten robots, two of them offline, reports eight and two', async () => {
  const org = await world.org();
  const robots = [];
  for (let n = 0; n < 10; n++) robots.push(await scriptedRobot(world, org, { name: `cart ${n}`, online: n < 8 }));
  const args = { robot_ids: robots.map(({ id }) => id), slug: 'honk' };
  const plain = await operatorOf(org, robots);
  expect((await plain.mcp.call('service_call', args)).error?.code).toBe('forbidden');

  const { mcp } = await operatorOf(org, robots, { bulk_commands: true });
  const { summary, confirmation_token } = (await mcp.call('service_call', args)).data;
  expect(summary).toMatch(
    /^Call honk on "cart 0", .* and "cart 7"\. Left out: "cart 8" \(robot_offline\) and "cart 9"/,
  );
  // It was not on the list that the person approved.
  await robots[9]!.connect();

  const { data, text } = await mcp.call('service_call', { ...args, confirmation_token });
  expect(text).toMatch(/^2 of 10 robots failed/);
  expect(data.result).toMatchObject({
    success_count: 8,
    total_count: 10,
    errors: robots.slice(8).map(({ id }) => ({ robot_id: id, code: 'robot_offline' })),
  });
  expect(robots.map((robot) => robot.commands().length)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 0, 0]);
  expect((await mcp.call('service_call', { ...args, confirmation_token })).data).toMatchObject({
    replayed: true,
    result: { success_count: 8 },
  });

  const cancelled = await plain.mcp.call('job_cancel', { ...args, slug: 'nudge' });
  expect(cancelled.text).toMatch(/^1 of 10 robots were NOT stopped/);
});

async function publishing() {
  const scene = await stage(world);
  await scene.robot.set('trip_active', false);
  const answer = scene.mcp.confirm('publish', scene.on('nudge', { duration_ms: 10_000 }));
  await scene.robot.frame('publish', 1);
  return { ...scene, answer };
}

type Publishing = Awaited<ReturnType<typeof publishing>>;

test.each<[string, string, (scene: Publishing) => Promise<unknown>]>([
  ['job_cancel', 'cancelled', ({ mcp, on }) => mcp.ok('job_cancel', on('nudge'))],
  ['an interlock', 'interlocked', ({ robot }) => robot.set('trip_active', true)],
  [
    'a lost role',
    'forbidden',
    ({ org, person, appId }) => org.api.ok(`DELETE /api/org/users/${person.id}/assignments/${appId}`),
  ],
  ['a reconnect', 'robot_offline', ({ robot }) => robot.cut().then(() => robot.connect())],
])('a timed publish is ended for good by %s', async (_cause, code, interrupt) => {
  const scene = await publishing();
  await interrupt(scene);
  const { data, text } = await scene.answer;
  expect(text).toMatch(/^Publishing ended early/);
  expect(data.result.stopped.code).toBe(code);
  await scene.robot.settled();
  expect(scene.robot.frames('publish').length).toBeLessThanOrEqual(data.result.sent);
});

test('a publish says how long the robot may act, counts what it sent, and holds the publisher until it is quiet', async () => {
  const { org, robot, mcp, on } = await stage(world);
  await robot.set('trip_active', false);
  const { data } = await mcp.confirm('publish', on('nudge', { duration_ms: 200 }));
  expect(data.summary).toContain('with speed 1 for 0.2 s. The robot may act for up to 0.35 s');
  await eventually(() => robot.frames('publish').length).toBe(data.result.sent);

  const other = await operatorOf(org, [robot]);
  expect((await other.mcp.call('publish', on('nudge'))).error?.code).toBe('busy');
  expect(await mcp.ok('publish', on('nudge'))).toEqual({ sent: 1 });
  world.clock.advance(60_001);
  expect(await other.mcp.ok('publish', on('nudge'))).toEqual({ sent: 1 });

  robot.send({ type: 'failsafe_watchdog', state: 'failed', reason: 'Its timer died.' });
  await robot.settled();
  expect((await other.mcp.call('publish', on('nudge'))).error?.message).toContain('Its timer died.');
});

test("commands go on after a newer replica's migration has added columns", async () => {
  await using upgraded = await openWorld();
  const { mcp, on } = await stage(upgraded);
  const honk = async () => (await mcp.ok('service_call', on('honk'))).job.state;
  const tables = ['jobs', 'proposals'];

  for (let round = 0; round < 3; round++) {
    expect([await honk(), await honk()]).toEqual(['succeeded', 'succeeded']);
    for (const table of tables) await upgraded.sql(`ALTER TABLE ${table} ADD COLUMN new_${round} text`);
  }
});
