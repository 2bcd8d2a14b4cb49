import { expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';
import { stage } from './stage.ts';

const world = await useWorld();
const KEY = { 'idempotency-key': 'one' };

test('a cancel that failed asks the robot again under the same key, and one that worked is replayed', async () => {
  const { robot, person, start } = await stage(world);
  const rest = await person.rest();
  const { invoke } = await start();
  const cancel = () => rest.call(`POST /api/robots/${robot.id}/commands/drive_to/cancel`, {}, KEY);
  async function answer(index: number, fields: object = {}) {
    const { request_id } = await robot.frame('cancel', index);
    robot.send({ type: 'cancel_result', request_id, slug: 'drive_to', goals: [], ...fields });
  }

  const refused = cancel();
  await answer(0, { error: { code: 'no_server', message: 'The action server is gone.' } });
  expect((await refused).body.code).toBe('not_cancellable');

  const again = cancel();
  await answer(1);
  robot.report(invoke, 'cancelled');
  expect((await again).body.job.state).toBe('cancelled');

  expect((await cancel()).body).toEqual((await again).body);
  expect(robot.frames('cancel')).toHaveLength(2);
});

test('a publish that is replayed while it runs does not pass for one that sent nothing', async () => {
  const { robot, mcp, on, propose } = await stage(world);
  await robot.set('trip_active', false);
  const confirmed = await propose('publish', on('nudge', { duration_ms: 10_000 }));
  const first = mcp.call('publish', confirmed);
  await robot.frame('publish');

  expect((await mcp.call('publish', confirmed)).text).toMatch(/^The first call is still publishing/);
  await mcp.call('job_cancel', on('nudge'));
  const { result } = (await first).data;
  expect(result).not.toHaveProperty('note');
  expect((await mcp.call('publish', confirmed)).data.result).toEqual(result);
});

test.each(['POST /api/auth/logout', 'DELETE /api/org'])('%s ends its own connection under a key too', async (route) => {
  const { api } = await world.org();
  expect((await api.call(route, undefined, KEY)).status).toBe(204);
  expect((await api.call('GET /api/auth/me')).status).toBe(401);
});

test('a dry run refuses a personal key what the real call would', async () => {
  const script = await (await world.org()).owner.rest();
  expect((await script.call('DELETE /api/org?dry_run=true')).body.code).toBe('forbidden');
});

test('an If-Match that cannot be checked stops the write', async () => {
  const { api } = await world.org('Acme');
  expect((await api.call('PATCH /api/org', { name: 'Other' }, { 'if-match': '"old"' })).body.code).toBe('conflict');
  expect((await api.ok('GET /api/auth/me')).org.name).toBe('Acme');
});
