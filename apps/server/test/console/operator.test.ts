import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();

async function fleetless(...args: string[]) {
  const main = join(import.meta.dirname, '../../src/cli/main.ts');
  return (await promisify(execFile)(process.execPath, [main, ...args], { env: world.variables })).stdout;
}

test('org create prints a link for the first owner, and org list shows the org', async () => {
  const [link] = (await fleetless('org', 'create', 'Initech', 'Owner@initech.example')).match(/http\S+/)!;

  expect(await (await fetch(link)).text()).toContain('name="password"');
  expect(await world.sql(`SELECT tier FROM users WHERE email = 'owner@initech.example'`)).toEqual([{ tier: 'owner' }]);
  expect(JSON.parse(await fleetless('org', 'list', '--json'))).toMatchObject([{ name: 'Initech', users: 1, apps: 0 }]);
});

test('a quota that org quota sets holds at once, also against requests that come together', async () => {
  const org = await world.org('Hooli');
  await fleetless('org', 'quota', 'Hooli', '--apps', '2', '--users', '1');

  const create = () => org.api.call('POST /api/apps', { name: 'App', group_id: org.groupId });
  const answers = await Promise.all(Array.from({ length: 5 }, create));

  expect(answers.filter(({ body }) => body.code === 'quota_exceeded')).toHaveLength(3);
  expect((await org.api.ok('GET /api/org/usage')).quotas.apps).toEqual({ limit: 2, used: 2 });
  await expect(org.member()).rejects.toMatchObject({ code: 'quota_exceeded', details: { quota: 'users', limit: 1 } });
  expect((await org.api.ok('GET /api/audit?action=org.set_quotas')).events).toMatchObject([{ door: 'cli' }]);
});
