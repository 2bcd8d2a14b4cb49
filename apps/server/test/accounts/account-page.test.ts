import { DAY_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { mcpClient, restClient } from '../harness/clients.ts';
import type { Person } from '../harness/person.ts';
import { useWorld } from '../harness/world.ts';
import { browserOf, mcpStatus, registeredClient } from '../oauth/oauth-client.ts';
import { COUNTERS, logIn, NEW_PASSWORD, PASSWORD, shownSecret, whoIs, withPassword } from './visitors.ts';

const world = await useWorld();
const org = await world.org('Acme');

const accountOf = async (person: Person) => (await browserOf(world, person)).open('/account');
const makeKey = async (person: Person, fields = {}) =>
  (await accountOf(person)).submit({ name: 'Key', ...fields }, 'Make the key');

test('/api/auth/me says who is signed in, and answers no key', async () => {
  await (await accountOf(org.owner)).submit({ display_name: 'The owner' });
  expect(await org.api.ok('GET /api/auth/me')).toMatchObject({
    email: org.owner.email,
    display_name: 'The owner',
    tier: 'owner',
    org: { id: org.id, name: 'Acme', approval_floor: 'none' },
  });
  expect((await (await org.owner.rest()).call('GET /api/auth/me')).body.code).toBe('forbidden');
});

test("a connection's permissions change, and it is revoked, with effect on its next call", async () => {
  const admin = await org.admin();
  const tool = await registeredClient(world, { client_name: '<b>Tool</b>' });
  const tokens = await tool.connect(admin, {}, []);
  const mcp = mcpClient(world.url, tokens.access_token);
  const { error } = await mcp.call('console_org_get');
  expect(error?.code).toBe('permission_not_granted');

  const page = await (await browserOf(world, admin)).open(error!.details.account_url);
  expect(page.text).toContain('<b>Tool</b>');
  await page.submit({ permission: ['console:read'] }, 'Save');
  expect((await mcp.call('console_org_get')).error).toBeUndefined();

  await page.submit({}, 'Revoke');
  expect(await mcpStatus(world, tokens.access_token)).toBe(401);
  expect((await tool.refresh(tokens.refresh_token)).body.error).toBe('invalid_grant');
});

test("nobody changes another person's connection, and a member's gets no console permission", async () => {
  const [member, colleague] = [await org.member(), await org.member()];
  await member.mcp({ permissions: [] });
  const { connectionId } = await colleague.mcp();
  const page = await accountOf(member);
  const before = await world.rows(COUNTERS);

  expect((await page.submit({ permission: 'console:write' }, 'Save')).status).toBe(403);
  expect((await page.submit({ name: 'Key', permission: 'console:read' }, 'Make the key')).status).toBe(403);
  page.document.querySelector('form')!.setAttribute('action', `/account/connections/${connectionId}`);
  expect((await page.submit({}, 'Revoke')).status).toBe(404);
  expect(await world.rows(COUNTERS)).toEqual(before);
});

test('a personal key is shown once, kept as a hash, and opens its own door only', async () => {
  const browser = await browserOf(world, org.owner);
  const mcpKey = shownSecret(await (await browser.open('/account')).submit({ name: 'Laptop' }, 'Make the key'))!;
  const apiKey = shownSecret(await makeKey(org.owner, { audience: 'api' }))!;
  const apiStatus = async (key: string, route = 'GET /api/apps') =>
    (await restClient(world.url, { authorization: `Bearer ${key}` }).call(route)).status;

  expect(mcpKey).toMatch(/^flp_/);
  expect([await mcpStatus(world, mcpKey), await apiStatus(mcpKey)]).toEqual([200, 401]);
  expect([await mcpStatus(world, apiKey), await apiStatus(apiKey)]).toEqual([401, 200]);
  expect(await apiStatus(apiKey, `DELETE /api/org/groups/${org.groupId}`)).toBe(403);
  expect(JSON.stringify([(await browser.open('/account')).html, world.logs, await world.rows()])).not.toContain(mcpKey);
});

test('a key passes the gate like any connection, and expires', async () => {
  const member = await org.member();
  const key = shownSecret(await makeKey(member, { expires_in_days: '7' }))!;
  await org.api.ok(`PATCH /api/org/users/${member.id}`, { mcp_access: 'denied' });
  expect(await mcpStatus(world, key)).toBe(403);
  world.clock.advance(7 * DAY_MS);
  expect(await mcpStatus(world, key)).toBe(401);
  expect((await makeKey(member, { expires_in_days: '9999' })).status).toBe(400);
});

test('changing the password takes the current one, and ends all but this session', async () => {
  const member = await withPassword(world, org.member());
  const [here, elsewhere, mcp] = [formBrowser(world.url), await browserOf(world, member), await member.mcp()];
  const page = await logIn(world, member.email, PASSWORD, here);
  const before = await world.rows(COUNTERS);
  expect((await page.submit({ current_password: 'not the password', password: NEW_PASSWORD })).status).toBe(401);
  expect((await page.submit({ current_password: PASSWORD, password: 'x'.repeat(257) })).status).toBe(400);
  expect(await world.rows(COUNTERS)).toEqual(before);

  await page.submit({ current_password: PASSWORD, password: NEW_PASSWORD });
  expect([await whoIs(here), await whoIs(elsewhere), await mcpStatus(world, mcp.token)]).toEqual([
    member.email,
    undefined,
    401,
  ]);
  expect((await logIn(world, member.email, NEW_PASSWORD)).url.pathname).toBe('/account');
  expect(JSON.stringify([world.logs, await world.rows()])).not.toMatch(new RegExp(`${PASSWORD}|${NEW_PASSWORD}`));
});
