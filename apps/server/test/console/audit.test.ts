import { DAY_MS } from '@fleetless/platform/runtime';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import type { Json } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();

test('events are found by actor, action, target and time, also after the actor is gone', async () => {
  const org = await world.org();
  const admin = await org.admin();
  world.clock.advance(1000);
  const from = new Date(world.clock.now()).toISOString();
  const group = await (await admin.mcp()).ok('console_group_create', { name: 'Night' });
  const search = async (query: Record<string, string>) =>
    (await org.api.ok(`GET /api/audit?${new URLSearchParams(query).toString()}`)).events;
  const event = { action: 'group.create', actor_name: admin.email, door: 'mcp', target_name: 'Night' };

  expect(await search({ actor: admin.id })).toMatchObject([event]);
  expect(await search({ target: group.id })).toMatchObject([event]);
  expect(await search({ from })).toMatchObject([event]);
  expect(await search({ action: 'group.create', to: from })).toMatchObject([{ target_name: 'Crew' }]);

  await org.api.ok(`DELETE /api/org/users/${admin.id}`);
  expect(await search({ actor: admin.email.toUpperCase() })).toMatchObject([event]);
  const callsOf = async (email: string) => (await org.api.ok(`GET /api/audit?kind=calls&actor=${email}`)).calls;
  expect(await callsOf(admin.email)).toMatchObject([{ tool: 'console_group_create' }]);
  expect(await callsOf(`nobody@${org.domain}`)).toEqual([]);
});

test('calls are listed with their refusals, and counted by day', async () => {
  const org = await world.org();
  await (await (await org.member()).mcp()).call('console_groups_list');
  world.clock.advance(DAY_MS);

  expect(await org.api.ok('GET /api/audit?kind=calls&action=console_groups_list')).toMatchObject({
    calls: [{ outcome: 'forbidden', client_name: 'Test client' }],
    next_cursor: null,
  });
  const { calls_per_day } = await org.api.ok('GET /api/org/usage?days=3');
  expect(calls_per_day.map(({ calls }: Json) => calls)).toEqual([0, 1, 0]);
});

test('pages and the export lose and repeat nothing among events of one instant', async () => {
  const org = await world.org();
  await world.sql(
    `INSERT INTO audit_events (id, org_id, at, actor_type, actor_name, door, action, target_type, target_id, target_name, details)
     SELECT gen_random_uuid(), $1, now(), 'system', 'system', 'cli', 'test.fill', 'org', n, n, '{}' FROM generate_series(1, 1000) n`,
    [org.id],
  );
  const first = await org.api.ok('GET /api/audit?action=test.fill&limit=500');
  const second = await org.api.ok(`GET /api/audit?action=test.fill&limit=500&cursor=${first.next_cursor}`);
  const ids = [...first.events, ...second.events].map(({ id }) => id);

  expect(second.next_cursor).toBeNull();
  expect(new Set(ids).size).toBe(1000);
  const rows = parse(await org.api.ok('GET /api/audit/export?action=test.fill'), { columns: true, bom: true });
  expect(rows.map(({ id }: Json) => id)).toEqual(ids);
});

test('in the export, a formula stays text', async () => {
  const org = await world.org();
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1+1', 'Öl, "fein";=1'];
  for (const name of names) await org.api.ok('POST /api/org/groups', { name });

  const { body, headers } = await org.api.call('GET /api/audit/export?action=group.create');

  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const rows: Json[] = parse(body, { columns: true, bom: true });
  const cells = rows.map((row) => row.target_name).toReversed();
  expect(cells).toEqual(['Crew', "'=1+1", "'+1", "'-1", "'@SUM(A1)", "'＝1+1", 'Öl, "fein";=1']);
  expect(JSON.parse(rows[0].details).arguments.name).toBe(names.at(-1));
});

test('retention removes old records and what has expired, and nothing else', async () => {
  const org = await world.org();
  const [lasting, expiring] = [await org.owner.mcp(), await org.owner.mcp()];
  await lasting.ok('console_invitation_create', { email: `new@${org.domain}`, group_id: org.groupId });
  const now = new Date(world.clock.now());
  await world.sql('UPDATE connections SET expires_at = $2 WHERE id = $1', [expiring.connectionId, now]);
  const left = (table: string) => world.sql(`SELECT * FROM ${table} WHERE org_id = $1`, [org.id]);

  world.clock.advance(89 * DAY_MS);
  await lasting.ok('console_group_create', { name: 'Recent' });
  await world.platform.schedule.tick();
  expect(await left('calls')).toHaveLength(3);
  expect(await left('audit_events')).toContainEqual(expect.objectContaining({ action: 'org.create' }));
  expect(await left('invitations')).toEqual([]);
  expect((await left('connections')).map(({ id }) => id)).not.toContain(expiring.connectionId);

  world.clock.advance(3 * DAY_MS);
  await world.platform.schedule.tick();
  expect(await left('calls')).toMatchObject([{ tool: 'console_group_create' }]);
  expect(await left('audit_events')).toMatchObject([{ target_name: 'Recent' }]);
  expect((await lasting.post('ping')).status).toBe(200);
});
