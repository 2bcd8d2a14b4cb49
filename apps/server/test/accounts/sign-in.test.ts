import { HOUR_MS } from '@fleetless/platform/runtime';
import { describe, expect, test, vi } from 'vitest';
import { formBrowser, type Visit } from '../harness/browser.ts';
import { useWorld } from '../harness/world.ts';
import { countHashes } from './hashes.ts';
import { COUNTERS, logIn, PASSWORD, postForm, whoIs, withPassword } from './visitors.ts';

vi.mock('argon2', { spy: true });

const world = await useWorld();
const org = await world.org();
const member = await withPassword(world, org.member());

test('an email and then a password start a session, record it, and return to where the person was going', async () => {
  const browser = formBrowser(world.url);
  const emailPage = await browser.open('/account/second-factor');
  const end = await (await emailPage.submit({ email: ` ${member.email.toUpperCase()} ` })).submit({
    password: PASSWORD,
  });

  expect(end.url.pathname).toBe('/account/second-factor');
  expect(await whoIs(browser)).toBe(member.email);
  const { events } = await org.api.ok('GET /api/audit?action=user.sign_in');
  expect(JSON.stringify(events)).toContain(member.email);
});

test('an unknown address and a wrong password give the same page, the same 401 and one hash each', async () => {
  const passwordless = await org.member();
  const before = await world.rows(COUNTERS);
  const answers = [];
  for (const email of [member.email, 'nobody@nowhere.example', passwordless.email]) {
    const { result, hashes } = await countHashes(() => logIn(world, email, 'not the password'));
    answers.push({ status: result.status, page: withoutWhatVaries(result, email), hashes });
  }

  expect(answers[0]).toMatchObject({ status: 401, hashes: 1 });
  expect(answers[0]!.page).toContain('invalid_credentials');
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  expect(await world.rows(COUNTERS)).toEqual(before);
});

function withoutWhatVaries({ html }: Visit, email: string) {
  return html
    .replaceAll(email, '')
    .replaceAll(encodeURIComponent(email), '')
    .replace(/"_csrf" value="[^"]+"/, '');
}

test.each([
  'https://evil.example/',
  '//evil.example',
  '/\\evil.example',
  '/\t/evil.example',
  '/.//evil.example',
  'javascript:1',
])('a sign-in never ends at %j', async (next) => {
  const browser = formBrowser(world.url);
  const response = await postForm(await browser.open('/login/password'), browser, {
    email: member.email,
    password: PASSWORD,
    next,
  });
  expect([response.status, response.headers.get('location')]).toEqual([303, '/account']);
});

test('what a visitor types stays text, however odd', async () => {
  const email = '"><script>alert(1)</script>\0@x.example';
  const page = await logIn(world, email, '\0'.repeat(5000));
  expect(page.status).toBe(401);
  expect(page.document.querySelector('script')).toBeNull();
  expect(page.document.querySelector('[name=email]')?.getAttribute('value')).toBe(email.replace('\0', ''));
});

test('a page runs no script, cannot be framed and is not cached', async () => {
  const { headers } = await formBrowser(world.url).open('/login');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'.*frame-ancestors 'none'/);
  expect(headers.get('cache-control')).toBe('no-store');
});

describe('a form is refused', () => {
  test.for([
    ['without its token', { _csrf: '' }, {}],
    ['without its cookie', {}, { cookie: '' }],
    ['from another origin', {}, { origin: 'https://evil.example' }],
    ['from an opaque origin', {}, { origin: 'null' }],
    ['from a sibling site', {}, { 'sec-fetch-site': 'same-site' }],
  ] as const)('%s', async ([, fields, headers]) => {
    const browser = formBrowser(world.url);
    const page = await browser.open('/login/password');
    const before = await world.rows();
    const response = await postForm(page, browser, { email: member.email, password: PASSWORD, ...fields }, headers);
    expect(response.status).toBe(403);
    expect(await world.rows()).toEqual(before);
  });
});

test("an app's login carries its name and colour", async () => {
  const app = await org.api.ok('POST /api/apps', { name: 'Carts', group_id: org.groupId });
  await org.api.ok(`PATCH /api/apps/${app.id}`, { branding: { title: 'Ride <b>', color: '#ffcc00' } });
  const client = await org.api.ok(`POST /api/apps/${app.id}/oauth-clients`, {
    client_name: 'Web',
    redirect_uris: ['https://app.example/cb'],
  });

  const page = await (await formBrowser(world.url).open(`/login?app=${client.client_id}`)).submit({
    email: member.email,
  });
  expect(page.document.querySelector('header')?.text).toBe('Ride <b>');
  expect(page.html).toContain('--accent: #ffcc00; --on-accent: #000');
});

test('signing out ends this session, and signing out everywhere the others too, but no connection', async () => {
  const [first, second, third] = [formBrowser(world.url), formBrowser(world.url), formBrowser(world.url)];
  const firstPage = await logIn(world, member.email, PASSWORD, first);
  const secondPage = await logIn(world, member.email, PASSWORD, second);
  await logIn(world, member.email, PASSWORD, third);
  const mcp = await member.mcp();
  const cookie = first.cookies();

  expect((await firstPage.submit({}, 'Sign out')).text).toContain('You are signed out');
  expect((await fetch(`${world.url}/api/auth/me`, { headers: { cookie } })).status).toBe(401);
  expect(await whoIs(third)).toBe(member.email);

  await secondPage.submit({}, 'Sign out everywhere');
  expect(await whoIs(third)).toBeUndefined();
  expect((await mcp.post('ping')).status).toBe(200);
});

test.each(['/', '/mcp', '/mcp/'])(
  'a browser at %s is told how to connect, and a client is challenged',
  async (path) => {
    const page = await formBrowser(world.url).open(path);
    expect(page.text).toContain(`claude mcp add --transport http fleetless ${world.url}/mcp`);
    expect((await fetch(world.url + path, { headers: { accept: 'text/event-stream' } })).status).toBe(401);
  },
);

test('a session lasts twelve hours', async () => {
  const browser = formBrowser(world.url);
  await logIn(world, member.email, PASSWORD, browser);
  world.clock.advance(11.9 * HOUR_MS);
  expect(await whoIs(browser)).toBe(member.email);
  world.clock.advance(0.1 * HOUR_MS);
  expect(await whoIs(browser)).toBeUndefined();
});
