import { DAY_MS, HOUR_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { robotWithFiles } from './assets/files.ts';
import { useWorld } from './harness/world.ts';

const world = await useWorld();

async function tallies() {
  const { org_tallies, group_tallies } = await world.rows();
  return { org_tallies, group_tallies };
}

async function expectRecountToAgree() {
  const kept = await tallies();
  await world.sql('CALL recount_tallies()');
  expect(await tallies()).toEqual(kept);
}

test('the counts of an org and its groups follow what is made, moved and deleted', async () => {
  const [org, other] = [await world.org(), await world.org()];
  const { api, groupId } = org;
  const second = await api.ok('POST /api/org/groups', { name: 'Second' });
  const [moving, leaving] = [await org.member(), await org.member(), await org.member()];
  const addApp = (name: string) => api.ok('POST /api/apps', { name, group_id: groupId });
  const [movingApp, leavingApp] = [await addApp('Moving'), await addApp('Leaving')];
  const retired = await robotWithFiles(world, org, { 'a.stl': 'shared', 'b.stl': 'own', 'c.stl': 'own' });
  const staying = await robotWithFiles(world, org, { 'a.stl': 'shared', 'b.stl': 'replaced' });
  await robotWithFiles(world, other, { 'a.stl': 'shared' });
  await expectRecountToAgree();

  await api.ok(`POST /api/org/users/${moving.id}/move`, { group_id: second.id });
  await api.ok(`POST /api/apps/${movingApp.id}/move`, { group_id: second.id });
  await api.ok(`DELETE /api/org/users/${leaving.id}`);
  await api.ok(`DELETE /api/apps/${leavingApp.id}`);
  await api.ok(`DELETE ${retired.path}`);
  await staying.add('b.stl', 'new');

  expect((await api.ok('GET /api/org/usage')).quotas).toMatchObject({
    robots: { used: 1 },
    apps: { used: 1 },
    users: { used: 3 },
    asset_bytes: { used: 'shared'.length + 'new'.length },
  });
  expect(await api.ok(`GET /api/org/groups/${groupId}`)).toMatchObject({ user_count: 1, app_count: 0 });
  expect(await api.ok(`GET /api/org/groups/${second.id}`)).toMatchObject({ user_count: 1, app_count: 1 });
  await expectRecountToAgree();

  await other.api.ok('DELETE /api/org');
  for (const wait of [HOUR_MS, DAY_MS + HOUR_MS]) {
    world.clock.advance(wait);
    await world.platform.schedule.tick();
  }
  expect(await world.sql('SELECT org_id, stored_bytes FROM org_tallies')).toEqual([
    { org_id: org.id, stored_bytes: '9' },
  ]);
  await expectRecountToAgree();
});

test('a robot past the quota is refused, until another is deleted', async () => {
  const org = await world.org();
  await world.sql('UPDATE orgs SET quota_robots = 1 WHERE id = $1', [org.id]);
  const { id } = await org.robot();
  const before = await world.rows();
  expect((await org.api.call('POST /api/robots', { name: 'second' })).body).toMatchObject({
    code: 'quota_exceeded',
    details: { quota: 'robots', limit: 1, used: 1 },
  });
  expect(await world.rows()).toEqual(before);

  await org.api.ok(`DELETE /api/robots/${id}`);
  await org.robot();
});
