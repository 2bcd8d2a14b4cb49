import { globSync, readFileSync } from 'node:fs';
import { operations } from '@fleetless/platform';
import { expect, test } from 'vitest';
import { useWorld } from '../../harness/world.ts';

const world = await useWorld();
const org = await world.org();

function open(path: string, cookie = '') {
  return fetch(world.url + path, { headers: { cookie }, redirect: 'manual' });
}

test('every admin operation that has a route is used in the console', () => {
  const files = globSync(`${import.meta.dirname}/../../../../console/src/**/*.{ts,tsx}`);
  // A route that is only named in a type, as in Output<'…'>, is not called.
  const source = files.map((file) => readFileSync(file, 'utf8').replace(/<'[^']+'>|^type .*/gm, '')).join('\n');
  const routes = operations.flatMap(({ access, route }) =>
    access === 'admin' || access === 'owner' ? (route ?? []) : [],
  );

  expect(routes.length).toBeGreaterThan(70);
  expect(routes.filter((route) => !source.includes(`'${route}'`) && !source.includes(`"${route}"`))).toEqual([]);
});

test('a visitor is sent to sign in and come back, and a member to their account', async () => {
  const visitor = await open('/console/audit?kind=calls');
  expect(visitor.status).toBe(303);
  expect(visitor.headers.get('location')).toBe('/login?next=%2Fconsole%2Faudit%3Fkind%3Dcalls');

  const { cookie } = await (await org.member()).session();
  expect((await open('/console', cookie)).headers.get('location')).toBe('/account');
});

test('an admin gets the page at any address, never cached or framed, and with no inline script', async () => {
  const response = await open('/console/robots/some.id/configuration', org.api.cookie);
  const policy = response.headers.get('content-security-policy');

  expect(response.status).toBe(200);
  expect(response.headers.get('cache-control')).toBe('no-store');
  expect(policy?.split('; ')).toEqual(expect.arrayContaining(["script-src 'self'", "frame-ancestors 'none'"]));
  expect(await response.text()).not.toMatch(/<script(?![^>]* src=)/);
});

test('built files are compressed and cached for good, and a missing one is not answered with the page', async () => {
  const page = await (await open('/console/', org.api.cookie)).text();
  const script = await open(/<script[^>]* src="([^"]+)"/.exec(page)![1]!);

  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(await script.text()).not.toBe('');
  expect((await open('/console/assets/gone.js', org.api.cookie)).status).toBe(404);
});

test('a dry run answers with the plan and changes nothing, and any other spelling is refused', async () => {
  const group = await org.api.ok('POST /api/org/groups', { name: 'Day shift' });
  const before = await world.rows();
  const plan = await org.api.ok(`DELETE /api/org/groups/${group.id}?dry_run=true`);
  const misspelt = await org.api.call('POST /api/org/groups?dry_run=yes', { name: 'Night shift' });

  expect(plan).toMatchObject({ summary: 'Delete the group "Day shift"', preview: { invitations_revoked: 0 } });
  expect(misspelt.body.details.violations).toMatchObject([{ field: 'dry_run', rule: 'unknown' }]);
  expect(await world.rows()).toEqual(before);
});

test('users are found by part of an address or name, taken literally', async () => {
  const found = async (search: string) =>
    (await org.api.ok(`GET /api/org/users?search=${encodeURIComponent(search)}`)).users.map((user) => user.id);
  const person = await org.member({ display_name: 'Night 100% Porter' });

  expect(await found('pORTer')).toEqual([person.id]);
  expect(await found('%')).toEqual([person.id]);
  expect(await found('owner@')).toEqual([org.owner.id]);
});
