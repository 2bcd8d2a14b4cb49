import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import { expect, test } from 'vitest';
import { useMailbox } from '../accounts/mailbox.ts';
import { PASSWORD, withPassword } from '../accounts/visitors.ts';
import { mcpStatus, registeredClient } from '../oauth/oauth-client.ts';
import { asserting, useFederation } from './scene.ts';

const mailbox = await useMailbox();
const { world, provider, federate, signIn, newBrowser, appOf } = await useFederation(mailbox.env);
const tool = await registeredClient(world);
const atMcp = { start: tool.authorizeUrl() };

const rolesOf = (email: string) =>
  world.sql('SELECT app_id, role_id FROM assignments JOIN users u ON u.id = user_id WHERE email = $1', [email]);

async function connectsFromMcp(email: string) {
  const { url } = await (await signIn(email, undefined, atMcp)).submit({ decision: 'allow' });
  return mcpStatus(world, (await tool.redeem(url.searchParams.get('code')!)).body.access_token);
}

// The first test has the only org, whose addresses need no proof.
test("a newcomer cannot start at the MCP door, even behind a colleague's address, and can after one app login", async () => {
  const org = await world.org();
  const { start, grant, client } = await appOf(org);
  await federate(org, { jit_enabled: true, jit_grants: [grant], domains: [org.domain] });
  const email = `new@${org.domain}`;

  expect((await signIn(email, undefined, atMcp)).url.pathname).toBe('/login/password');
  expect((await signIn((await org.member()).email, asserting(email), atMcp)).text).toContain(
    'sign in to one of its apps first',
  );

  const { url } = await (await signIn(email, asserting(email, { name: 'A newcomer' }), { start })).submit({
    decision: 'allow',
  });
  expect((await client.redeem(url.searchParams.get('code')!)).status).toBe(200);
  expect(await rolesOf(email)).toEqual([grant]);
  expect((await org.api.ok(`GET /api/org/users?email=${email}`)).users).toMatchObject([
    { display_name: 'A newcomer', tier: null },
  ]);
  expect(await connectsFromMcp(email)).toBe(200);
});

test('at a verified domain a newcomer starts at once, and every address gets the same page', async () => {
  const org = await world.org();
  await federate(org, { jit_enabled: true, domains: [org.domain] });
  await verifyDomainAsOperator(world.platform, org.id, org.domain);
  const [member, owner, newcomer] = [await org.member(), await withPassword(world, org.owner), `new@${org.domain}`];

  const pages = [];
  for (const email of [member.email, newcomer, owner.email])
    pages.push(await (await newBrowser().open('/login?next=/account')).submit({ email }));
  expect(new Set(pages.map(({ status, text }) => `${status} ${text}`)).size).toBe(1);
  expect((await pages[2]!.submit({ password: PASSWORD })).url.pathname).toBe('/account');
  expect(await connectsFromMcp(newcomer)).toBe(200);
});

test("a first login makes no account without jit_enabled, past the quota, or for an address that is not the org's", async () => {
  const org = await world.org();
  const { start } = await appOf(org);
  await verifyDomainAsOperator(world.platform, org.id, org.domain);
  const refusalFor = async (email: string) => (await signIn(email, undefined, { start })).text;

  await federate(org);
  expect(await refusalFor(`new@${org.domain}`)).toContain('Ask an admin for an invitation');
  await federate(org, { jit_enabled: true });
  expect(await refusalFor('stranger@elsewhere.example')).toContain('needs proof of its address');
  await world.sql('UPDATE orgs SET quota_users = 1 WHERE id = $1', [org.id]);
  expect(await refusalFor(`new@${org.domain}`)).toContain('quota_exceeded');
  expect((await org.api.ok('GET /api/org/users')).users).toHaveLength(1);
});

test('a mailed invitation is accepted at the provider, and proves the address only to whoever opens its link', async () => {
  const org = await world.org();
  const { start, grant } = await appOf(org);
  await federate(org);
  const email = 'invited@elsewhere.example';
  await org.api.ok('POST /api/org/invitations', { email, group_id: org.groupId, assignments: [grant] });

  expect((await signIn(email)).url.pathname).toBe('/login/password');
  expect((await signIn(email, undefined, { start })).text).toContain('needs proof of its address');

  const page = await newBrowser().open(await mailbox.linkFor(email));
  expect(page.document.querySelector('[name=password]')).toBeNull();
  provider.next(asserting('somebody-else@elsewhere.example'));
  expect((await page.submit()).status).toBe(403);
  provider.next(asserting(email));
  expect((await page.submit()).url.pathname).toBe('/account');
  expect(await rolesOf(email)).toEqual([grant]);
  expect((await org.api.ok('GET /api/org/invitations')).invitations).toEqual([]);
});

test("an app's login does not tell its org who has an account in another", async () => {
  const [org, other] = [await world.org(), await world.org()];
  const { start } = await appOf(org);
  await federate(org, { jit_enabled: true });
  const answerFor = async (email: string) => (await signIn(email, undefined, { start })).text.replace(email, '');
  expect(await answerFor(other.owner.email)).toBe(await answerFor(`nobody@${other.domain}`));
});
