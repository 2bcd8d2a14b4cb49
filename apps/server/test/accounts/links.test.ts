import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { firstOrgLink } from '@fleetless/platform/accounts';
import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import { DAY_MS, HOUR_MS } from '@fleetless/platform/runtime';
import { describe, expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { restClient } from '../harness/clients.ts';
import { openWorld, useWorld } from '../harness/world.ts';
import { COUNTERS, logIn, NEW_PASSWORD, PASSWORD, whoIs, withPassword } from './visitors.ts';

const world = await useWorld();
const [org, other] = [await world.org(), await world.org()];
await verifyDomainAsOperator(world.platform, org.id, org.domain);

const open = (link: string) => formBrowser(world.url).open(link);
const invite = async (email: string, more = {}): Promise<string> =>
  (await org.api.ok('POST /api/org/invitations', { email, group_id: org.groupId, ...more })).accept_url;

async function useTwiceAtOnce(link: string) {
  const pages = await Promise.all([open(link), open(link)]);
  const ends = await Promise.all(pages.map((page) => page.submit({ password: NEW_PASSWORD })));
  return ends.filter(({ status }) => status === 200).length;
}

describe('an invitation', () => {
  test('makes the account with the roles that still exist, and signs it in', async () => {
    const apps = await Promise.all(
      ['Kept', 'Gone'].map((name) => org.api.ok('POST /api/apps', { name, group_id: org.groupId })),
    );
    const email = `new@${org.domain}`;
    const link = await invite(email, {
      assignments: apps.map((app) => ({ app_id: app.id, role_id: app.roles[0].id })),
    });
    await org.api.ok(`DELETE /api/apps/${apps[1].id}`);

    const browser = formBrowser(world.url);
    const tooShort = await (await browser.open(link)).submit({ password: 'short' });
    expect([tooShort.status, tooShort.text]).toEqual([400, expect.stringContaining('at least 12 characters')]);
    await tooShort.submit({ password: PASSWORD });

    expect(await whoIs(browser)).toBe(email);
    expect(
      await world.sql('SELECT app_id FROM assignments JOIN users u ON u.id = user_id WHERE email = $1', [email]),
    ).toEqual([{ app_id: apps[0].id }]);
    expect((await logIn(world, email)).url.pathname).toBe('/account');
    expect(JSON.stringify([world.logs, await world.rows()])).not.toContain(link.split('/').at(-1));
  });

  test('to the admins makes a developer', async () => {
    const browser = formBrowser(world.url);
    await (await browser.open(await invite(`admin@${org.domain}`, { group_id: org.adminGroupId }))).submit({
      password: PASSWORD,
    });
    expect(JSON.parse((await browser.open('/api/auth/me')).html)).toMatchObject({
      tier: 'developer',
      org: { id: org.id },
    });
  });

  test('used twice at once works once', async () => {
    expect(await useTwiceAtOnce(await invite(`twice@${org.domain}`))).toBe(1);
  });

  test('needs proof of the address, and without it does not tell whether the address is taken', async () => {
    const page = await open(await invite(`late@${org.domain}`));
    const links = [await invite(other.owner.email), await invite(`nobody@${other.domain}`)];
    const before = await world.rows(COUNTERS);
    const [taken, free] = await Promise.all(links.map(open));

    expect([taken!.status, free!.status]).toEqual([403, 403]);
    expect(free!.text).toMatch(/SMTP_URL.*TXT record.*fleetless domain verify/);
    expect(taken!.text.replace('owner@', 'nobody@')).toBe(free!.text);
    expect(await world.rows(COUNTERS)).toEqual(before);

    await verifyDomainAsOperator(world.platform, other.id, org.domain, { move: true });
    expect((await page.submit({ password: PASSWORD })).status).toBe(403);
    await verifyDomainAsOperator(world.platform, org.id, org.domain, { move: true });
  });

  test('lasts seven days', async () => {
    const page = await open(await invite(`slow@${org.domain}`));
    world.clock.advance(7 * DAY_MS);
    expect((await page.submit({ password: PASSWORD })).status).toBe(404);
  });
});

describe("an admin's reset link", () => {
  const issue = (id: string) => org.api.call(`POST /api/org/users/${id}/reset-link`, {});

  test('sets the password once, even twice at once, and ends sessions, connections and keys', async () => {
    const member = await withPassword(world, org.member());
    const [session, mcp] = [await member.session(), await member.mcp()];
    const link = (await issue(member.id)).body.reset_url;

    expect(await useTwiceAtOnce(link)).toBe(1);
    expect([(await session.call('GET /api/auth/me')).status, (await mcp.post('ping')).status]).toEqual([401, 401]);
    expect([
      (await logIn(world, member.email)).status,
      (await logIn(world, member.email, NEW_PASSWORD)).status,
    ]).toEqual([401, 200]);
    expect(JSON.stringify([world.logs, await world.rows()])).not.toContain(link.split('/').at(-1));
  });

  test('lasts an hour', async () => {
    const link = (await issue((await org.member()).id)).body.reset_url;
    world.clock.advance(HOUR_MS);
    expect((await open(link)).status).toBe(404);
  });

  test('is not for an admin, nor for a member who has since become one, and no key can issue it', async () => {
    expect((await issue((await org.admin()).id)).body.code).toBe('forbidden');

    const member = await org.member();
    expect((await (await org.owner.rest()).call(`POST /api/org/users/${member.id}/reset-link`, {})).status).toBe(403);
    const link = (await issue(member.id)).body.reset_url;
    await org.api.ok(`POST /api/org/users/${member.id}/move`, { group_id: org.adminGroupId });
    expect((await open(link)).status).toBe(404);
  });
});

test('without mail, a person who forgot their password is told whom to ask', async () => {
  expect((await open('/login/forgot')).text).toMatch(/ask an admin.*fleetless user recover/);
});

test('the first-org link makes one org and its owner, who can invite any address while the org is alone', async () => {
  await using empty = await openWorld();
  const browsers = [formBrowser(empty.url), formBrowser(empty.url)];
  const pages = await Promise.all(browsers.map(async (browser) => browser.open((await firstOrgLink(empty.platform))!)));
  expect((await pages[0]!.submit({ name: 'Acme', email: 'no address', password: PASSWORD })).status).toBe(400);
  await Promise.all(
    pages.map((page, index) => page.submit({ name: 'Acme', email: `owner${index}@acme.example`, password: PASSWORD })),
  );

  expect(await empty.sql('SELECT name, tier FROM orgs LEFT JOIN users ON org_id = orgs.id')).toEqual([
    { name: 'Acme', tier: 'owner' },
  ]);
  const signedIn = await Promise.all(browsers.map(whoIs));
  expect(signedIn.filter(Boolean)).toHaveLength(1);
  expect(await firstOrgLink(empty.platform)).toBeUndefined();

  const owner = restClient(empty.url, { origin: empty.url, cookie: browsers[signedIn.findIndex(Boolean)]!.cookies() });
  const { group } = await owner.ok('GET /api/auth/me');
  const { accept_url } = await owner.ok('POST /api/org/invitations', {
    email: 'anyone@elsewhere.example',
    group_id: group.id,
  });
  expect((await (await formBrowser(empty.url).open(accept_url)).submit({ password: PASSWORD })).text).toContain(
    'Your account is ready',
  );
});

describe('beside a running server, the operator', () => {
  const main = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
  const fleetless = (...args: string[]) =>
    promisify(execFile)(process.execPath, [main, ...args], { env: world.variables });

  test('recovers an owner', async () => {
    const { stdout } = await fleetless('user', 'recover', org.owner.email);
    // The command keeps real time, which this file's server has run ahead of.
    world.clock.advance(Date.now() - world.clock.now());
    await (await open(stdout.match(/http\S+/)![0])).submit({ password: NEW_PASSWORD });
    expect((await logIn(world, org.owner.email, NEW_PASSWORD)).text).toContain('Open the console');
  });

  test("verifies a domain, but does not take another org's unasked", async () => {
    expect((await fleetless('domain', 'verify', other.id, 'Bücher.example')).stdout).toContain(
      'xn--bcher-kva.example is verified',
    );
    await expect(verifyDomainAsOperator(world.platform, org.id, 'bücher.example')).rejects.toThrow('--move');
  });
});
