import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import { DAY_MS } from '@fleetless/platform/runtime';
import { describe, expect, test } from 'vitest';
import { COUNTERS, PASSWORD, whoIs, withPassword } from '../accounts/visitors.ts';
import { formBrowser } from '../harness/browser.ts';
import { mcpStatus, registeredClient } from '../oauth/oauth-client.ts';
import { asserting, useFederation } from './scene.ts';

const { world, provider, federate, signIn, newBrowser, routeOf, appOf } = await useFederation();
const [org, other] = [await world.org(), await world.org()];
await federate(org);

/** Goes as far as the provider's answer, and gives its URL unopened. */
async function answerFor(email: string) {
  provider.next(asserting(email));
  const browser = formBrowser(world.url);
  const { url } = await (await browser.open('/login')).submit({ email });
  const response = await fetch(url, { redirect: 'manual' });
  return { browser, callback: response.headers.get('location')! };
}

test('a member goes from their AI tool to the provider, is asked for consent, and gets a working token', async () => {
  const tool = await registeredClient(world);
  const consent = await signIn((await org.member()).email, undefined, { start: tool.authorizeUrl() });
  const { url } = await consent.submit({ decision: 'allow' });
  const { body } = await tool.redeem(url.searchParams.get('code')!);
  expect(await mcpStatus(world, body.access_token)).toBe(200);
});

test('a member cannot sign in by password, while an admin is asked for one', async () => {
  const { email } = await withPassword(world, org.member());
  expect((await (await newBrowser().open('/login/password')).submit({ email, password: PASSWORD })).status).toBe(401);
  expect((await signIn(org.owner.email)).url.pathname).toBe('/login/password');
});

test('once linked, the subject decides and the address does not', async () => {
  const [{ email }, colleague] = [await org.member(), await org.member()];
  await signIn(email);
  const browser = newBrowser();
  await signIn(email, asserting(colleague.email, { sub: `id of ${email}` }), { browser });
  expect(await whoIs(browser)).toBe(email);
  expect((await signIn(email, asserting(email, { sub: 'somebody else' }))).status).toBe(403);
});

test('an address links only if the provider has verified it, in the token or at UserInfo, or its domain is verified', async () => {
  const { email } = await org.member({ email: 'person@unproved.example' });
  for (const email_verified of [false, 'false', undefined]) {
    expect((await signIn(email, asserting(email, { email_verified }))).text).toContain('has not verified');
  }
  await verifyDomainAsOperator(world.platform, org.id, 'unproved.example');
  expect((await signIn(email, asserting(email, { email_verified: undefined }))).url.pathname).toBe('/account');

  const member = await org.member();
  const userInfo = { email: member.email.toUpperCase(), email_verified: true };
  expect((await signIn(member.email, { claims: { sub: 'terse' }, userInfo })).text).toContain(member.email);
});

test('a provider that asserts someone of another group or org gains nothing, even where first logins make accounts', async () => {
  const hostile = await world.org();
  await federate(hostile, { jit_enabled: true });
  await verifyDomainAsOperator(world.platform, hostile.id, hostile.domain);
  const { start } = await appOf(hostile);
  const elsewhere = await hostile.api.ok('POST /api/org/groups', { name: 'Elsewhere' });
  const victims = [hostile.owner, await hostile.member({ group_id: elsewhere.id }), other.owner, await org.member()];
  const changeable = [...COUNTERS, 'oauth_requests'];
  const before = await world.rows(changeable);

  for (const { email } of victims) {
    const browser = newBrowser();
    const end = await signIn('new@hostile.example', asserting(email), { browser, start });
    expect([end.text, await whoIs(browser)]).toEqual([expect.stringContaining('Sign-in failed'), undefined]);
  }
  expect(await world.rows(changeable)).toEqual(before);
});

describe("a provider's answer starts no session", () => {
  test('in another browser, even one with a sign-in of its own under way', async () => {
    const { email } = await org.member();
    const [own, foreign] = [await answerFor(email), await answerFor(email)];
    expect((await newBrowser().open(own.callback)).status).toBe(401);
    expect((await foreign.browser.open(own.callback)).status).toBe(401);
    expect((await own.browser.open(own.callback)).url.pathname).toBe('/account');
  });

  test('a second time, even with the same cookies and a provider that would allow it', async () => {
    const { browser, callback } = await answerFor((await org.member()).email);
    const replay = () => fetch(callback, { headers: { cookie: browser.cookies() }, redirect: 'manual' });
    const answers = await Promise.all([replay(), replay()]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([303, 401]);
  });

  test("at another group's callback", async () => {
    const { browser, callback } = await answerFor((await org.member()).email);
    expect((await browser.open(callback.replace(org.groupId, other.groupId))).status).toBe(401);
  });

  test('after the issuer has changed', async () => {
    const changing = await world.org();
    await federate(changing);
    const { browser, callback } = await answerFor((await changing.member()).email);
    await federate(changing, { issuer: `${provider.origin}/second` });
    expect((await browser.open(callback)).status).toBe(409);
  });

  test.for([
    ['nonce', { nonce: 'another' }, {}],
    ['aud', { aud: 'another client' }, {}],
    ['iss', { iss: 'https://another.example' }, {}],
    ['exp', { exp: 1 }, {}],
    ['signature', {}, { signedByStranger: true }],
    ['access_denied', {}, { error: 'access_denied' }],
    ['no email', { email: undefined }, {}],
  ] as const)('and shows the cause, with no way to the password: %s', async ([cause, claims, script]) => {
    const { email } = await org.member();
    const before = await world.rows(COUNTERS);
    const page = await signIn(email, { ...asserting(email, claims), ...script });
    expect(page.text).toMatch(new RegExp(`Sign-in failed.*${cause}`));
    expect(page.document.querySelector('[name=password]')).toBeNull();
    expect(await world.rows(COUNTERS)).toEqual(before);
  });
});

describe('the link, the sessions and the connections end', () => {
  async function linked() {
    const own = await world.org();
    await federate(own);
    const member = await own.member();
    const browser = newBrowser();
    await signIn(member.email, undefined, { browser });
    const { token } = await member.mcp();
    const state = async () => ({
      links: (await world.sql('SELECT FROM identity_links WHERE user_id = $1', [member.id])).length,
      session: await whoIs(browser),
      mcp: await mcpStatus(world, token),
    });
    return { own, member, state };
  }
  const ENDED = { links: 0, session: undefined, mcp: 401 };

  test('when the issuer changes, and at no other edit', async () => {
    const { own, member, state } = await linked();
    await federate(own, { scopes: ['email'] });
    expect(await state()).toEqual({ links: 1, session: member.email, mcp: 200 });
    await federate(own, { issuer: `${provider.origin}/second` });
    expect(await state()).toEqual(ENDED);
  });

  test('when the provider is deleted', async () => {
    const { own, state } = await linked();
    await own.api.ok(`DELETE ${routeOf(own)}`);
    expect(await state()).toEqual(ENDED);
  });

  test('when the person is moved, so that the provider cannot follow them into the admins', async () => {
    const { own, member, state } = await linked();
    await own.api.ok(`POST /api/org/users/${member.id}/move`, { group_id: own.adminGroupId });
    expect(await state()).toEqual(ENDED);
    expect((await signIn((await own.member()).email, asserting(member.email))).status).toBe(403);
  });
});

test("a federated person's keys work for seven days from their last login at the provider", async () => {
  const member = await org.member();
  await signIn(member.email);
  const { token } = await member.mcp();
  world.clock.advance(6 * DAY_MS);
  await signIn(member.email);
  world.clock.advance(6 * DAY_MS);
  expect(await mcpStatus(world, token)).toBe(200);
  world.clock.advance(DAY_MS);
  expect(await mcpStatus(world, token)).toBe(401);
});
