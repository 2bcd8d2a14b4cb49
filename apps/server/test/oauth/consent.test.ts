import { hashPassword } from '@fleetless/platform/passwords';
import { HOUR_MS, MINUTE_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { formBrowser, type Visit } from '../harness/browser.ts';
import { mcpClient } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';
import { answerOffered, browserOf, CALLBACK, oauthClient, registeredClient } from './oauth-client.ts';

const world = await useWorld();
const org = await world.org();
const client = await registeredClient(world);
const password = 'a long enough password';
const member = await org.member({ password_hash: await hashPassword(password) });

const answerOf = ({ url }: Visit) => Object.fromEntries(url.searchParams);
const boxesOf = ({ document }: Visit) =>
  Object.fromEntries(
    document
      .querySelectorAll('[name=permission]')
      .map((box) => [box.getAttribute('value'), box.hasAttribute('checked')]),
  );
const connections = () => world.sql(`SELECT user_id, permissions FROM connections WHERE kind = 'oauth' ORDER BY id`);
const signInOn = async (page: Visit) => (await page.submit({ email: member.email })).submit({ password });

test('the page names the client as unverified, the account and the host, and cannot be framed', async () => {
  const name = '<img src=x> & "Claude"';
  const page = await (await registeredClient(world, { client_name: name })).open(member);
  for (const words of [name, 'unverified', member.email, 'tool.example']) expect(page.text).toContain(words);
  expect(page.document.querySelector('main img')).toBeNull();
  expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
});

test("an app's scheme cannot pass for a web site", async () => {
  const uri = 'other://claude.ai/callback';
  const { id } = await registeredClient(world, { redirect_uris: [uri] });
  expect((await oauthClient(world, id, uri).open(member)).text).toContain('Returns to other://claude.ai');
});

test.each([
  ['other://claude.ai/callback', true],
  ['http://localhost:7777/callback', true],
  [CALLBACK, false],
])('returning to %s comes with a warning of an unknown program: %s', async (uri, warns) => {
  const { id } = await registeredClient(world, { redirect_uris: [uri] });
  const { text } = await oauthClient(world, id, uri).open(member);
  expect(text.includes('a program on this device. We cannot tell which')).toBe(warns);
});

test.for([
  { response_type: 'token' },
  { prompt: 'none' },
  { resource: 'https://other.example' },
  { code_challenge: undefined, response_mode: 'form_post' },
  { code_challenge: undefined, response_mode: 'fragment' },
])('a request with %j sends no browser to an address that anyone could have registered', async (fault) => {
  const page = await formBrowser(world.url).open(client.authorizeUrl(fault));
  expect(page).toMatchObject({ left: false, status: 400, text: expect.stringContaining('Return to tool.example') });
  expect(page.document.querySelector('script, form')).toBeNull();

  const elsewhere = await formBrowser(world.url).open(client.authorizeUrl({ ...fault, redirect_uri: `${CALLBACK}/x` }));
  expect([elsewhere.left, elsewhere.document.querySelector('a')]).toEqual([false, null]);
});

test.each(['http://127.0.0.1:7777/callback', 'https://claude.ai/api/mcp/auth_callback'])(
  'a faulty request goes straight back to %s',
  async (uri) => {
    const { id } = await registeredClient(world, { redirect_uris: [uri] });
    const end = await oauthClient(world, id, uri).open(member, { code_challenge: undefined });
    expect(answerOf(end)).toMatchObject({ error: 'invalid_request', state: 'state', iss: world.url });
  },
);

test('a parameter with no value counts as left out', async () => {
  const empty = { max_age: '', prompt: '', response_mode: '', login_hint: '' };
  expect((await client.open(member, empty)).text).toContain('Connect an AI tool?');
});

test('only admins are offered the console, and only reading it is ticked at first', async () => {
  expect(boxesOf(await client.open(member))).toEqual({ 'robots:control': false });
  expect(boxesOf(await client.open(org.owner))).toEqual({
    'robots:control': false,
    'console:read': true,
    'console:write': false,
  });
});

test('allowing makes an audited connection with what was both ticked and on offer', async () => {
  const person = await org.member();
  const state = 'a&b=c \0 é';
  const page = await client.open(person, { state });
  const end = await page.submit({ decision: 'allow', permission: ['robots:control', 'console:write', 'all'] });
  expect([end.status, end.url.origin + end.url.pathname]).toEqual([303, CALLBACK]);
  expect(answerOf(end)).toEqual({ code: expect.any(String), state, iss: world.url });
  expect((await connections()).at(-1)).toEqual({ user_id: person.id, permissions: ['robots:control'] });
  expect(
    await world.sql('SELECT action, client_name, details FROM audit_events WHERE actor_id = $1', [person.id]),
  ).toEqual([
    {
      action: 'connection.create',
      client_name: 'Test tool',
      details: { audience: 'mcp', permissions: ['robots:control'], redirect_uri: CALLBACK },
    },
  ]);
});

test("an admin's ticks decide what the connection can do", async () => {
  const { access_token } = await client.connect(org.owner, {}, ['console:read']);
  const mcp = mcpClient(world.url, access_token);
  expect((await mcp.call('console_org_get')).error).toBeUndefined();
  expect((await mcp.call('console_group_create', { name: 'New' })).error?.code).toBe('permission_not_granted');
});

test('denying returns access_denied and makes no connection', async () => {
  const before = await connections();
  const end = await (await client.open(member)).submit({ decision: 'deny' });
  expect(answerOf(end)).toMatchObject({ error: 'access_denied', state: 'state', iss: world.url });
  expect(await connections()).toEqual(before);
});

test('a person who is gated out is told so, even after the page was shown, and the client gets no code', async () => {
  const person = await org.member();
  const shownBefore = await client.open(person);
  await org.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'denied' });
  const before = await connections();

  const told = { status: 403, text: expect.stringContaining('mcp_access_denied') };
  expect(await shownBefore.submit({ decision: 'allow' })).toMatchObject(told);
  const gate = await client.open(person);
  expect(gate).toMatchObject(told);
  expect(answerOf(await gate.submit({}, 'Return to tool.example'))).toMatchObject({
    error: 'access_denied',
    error_description: expect.stringContaining('mcp_access_denied'),
  });
  expect(await connections()).toEqual(before);
});

test('consent is asked every time, and never of a person who has signed out', async () => {
  const person = await org.member();
  const browser = await browserOf(world, person);
  await (await browser.open(client.authorizeUrl())).submit({ decision: 'allow' });
  expect(answerOffered(await browser.open(client.authorizeUrl({ prompt: 'none' }))).error).toBe('consent_required');
  const again = await browser.open(client.authorizeUrl());
  expect(again.text).toContain('Connect an AI tool?');

  await world.sql(`DELETE FROM connections WHERE kind = 'session' AND user_id = $1`, [person.id]);
  expect((await again.submit({ decision: 'allow' })).url.pathname).toBe('/login');
});

test('PKCE with S256 and the code flow are the only way', async () => {
  const errorFor = async (params: Record<string, string | undefined>) => (await client.refusal(member, params)).error;
  expect(await errorFor({ code_challenge: undefined, code_challenge_method: undefined })).toBe('invalid_request');
  expect(await errorFor({ code_challenge_method: 'plain' })).toBe('invalid_request');
  expect(await errorFor({ response_type: 'token' })).toBe('unsupported_response_type');
});

test('another account can be used, and a page that named the earlier one asks again', async () => {
  const browser = await browserOf(world, org.owner);
  const inOtherTab = await browser.open(client.authorizeUrl());
  const first = await browser.open(client.authorizeUrl());
  await (await signInOn(await first.click('Use another account'))).submit({ decision: 'allow' });
  const made = await connections();
  expect(made.at(-1).user_id).toBe(member.id);

  expect(await inOtherTab.submit({ decision: 'allow' })).toMatchObject({ text: expect.stringContaining(member.email) });
  expect(await connections()).toEqual(made);
});

test('prompt=login takes a new login, however the person gets to the consent page', async () => {
  const browser = await browserOf(world, member);
  const login = await browser.open(client.authorizeUrl({ prompt: 'login', login_hint: member.email }));
  expect(login.document.querySelector('[name=email]')?.getAttribute('value')).toBe(member.email);
  expect((await browser.open(login.url.searchParams.get('next')!)).url.pathname).toBe('/login');
  expect(answerOf(await (await signInOn(login)).submit({ decision: 'allow' }))).toHaveProperty('code');
});

test("an app's login and consent carry its branding", async () => {
  const app = await org.api.ok('POST /api/apps', { name: 'dispatch', group_id: org.groupId });
  await org.api.ok(`PATCH /api/apps/${app.id}`, { branding: { title: 'Acme Dispatch' } });
  const made = await org.api.ok(`POST /api/apps/${app.id}/oauth-clients`, {
    client_name: 'Web',
    redirect_uris: [CALLBACK],
  });
  const login = await formBrowser(world.url).open(oauthClient(world, made.client_id).authorizeUrl());
  for (const page of [login, await signInOn(login)]) expect(page.text).toMatch(/^Acme Dispatch/);
});

test('a decision counts only from its own form, browser and hour, and only once', async () => {
  const ended = { status: 400, text: expect.stringContaining('This sign-in has ended') };
  const browser = await browserOf(world, member);
  const page = await browser.open(client.authorizeUrl());
  const before = await connections();
  expect((await page.submit({ decision: 'allow', _csrf: 'guessed' })).status).toBe(403);
  expect(await (await browserOf(world, member)).open(page.url)).toMatchObject(ended);
  const skipped = await browser.open(page.url.pathname.replace('consent', 'authorize'));
  expect(skipped).toMatchObject({ left: false, text: expect.stringContaining('Connect an AI tool?') });
  expect(await connections()).toEqual(before);

  await skipped.submit({ decision: 'allow' });
  expect(await skipped.submit({ decision: 'allow' })).toMatchObject(ended);
  const late = await browser.open(client.authorizeUrl());
  world.clock.advance(HOUR_MS);
  expect(await late.submit({ decision: 'allow' })).toMatchObject(ended);
  expect(await connections()).toHaveLength(before.length + 1);
});

test('a consent whose code is never redeemed leaves no connection behind', async () => {
  const person = await org.member();
  await client.code(person);
  world.clock.advance(10 * MINUTE_MS);
  expect((await org.api.ok(`GET /api/org/users/${person.id}/connections`)).connections).not.toContainEqual(
    expect.objectContaining({ kind: 'oauth' }),
  );
});
