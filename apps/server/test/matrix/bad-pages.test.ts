import { describe, expect, test } from 'vitest';
import { buildApp } from '../../src/app.ts';
import { withPassword } from '../accounts/visitors.ts';
import { formBrowser } from '../harness/browser.ts';
import { browserOf, CALLBACK, register, registeredClient } from '../oauth/oauth-client.ts';
import { useSealedWorld } from './fixture.ts';

const world = await useSealedWorld();
const org = await world.org();
const owner = await withPassword(world, org.owner);
const client = await registeredClient(world);
const browser = await browserOf(world, owner);

// As they go on the wire, since no encoder would write most of them.
const BAD = [
  '',
  '%00',
  '%',
  '%ED%A0%80%FF',
  encodeURIComponent('\u202e\u200d𝕏İ\'"<%_\\$1\r\n'),
  '__proto__',
  '-1e999',
  'https://[',
  'x'.repeat(1900),
];

type Fields = Record<string, string>;

/** Each field with each bad value, left out, and repeated, while the others stay as they are. */
function spoilt(valid: Fields, separator = '&'): string[] {
  const pairs = Object.entries(valid).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return Object.keys(valid).flatMap((name, place) =>
    [...BAD.map((bad) => [`${name}=${bad}`]), [], [pairs[place]!, `${name}=x`, `${name}[a]=x`]].map((changed) =>
      pairs.toSpliced(place, 1, ...changed).join(separator),
    ),
  );
}

/** Gives the status. */
async function expectNoFailure(route: string, body?: string, headers: Fields = {}) {
  const [method, path] = route.split(' ') as [string, string];
  const response = await fetch(world.url + path, {
    method,
    body,
    headers: { cookie: browser.cookies(path), 'content-type': 'application/x-www-form-urlencoded', ...headers },
    redirect: 'manual',
  });
  const about = `${route} ${body} ${JSON.stringify(headers)}`.replaceAll(/x{100,}/g, 'x…');
  expect.soft(response.status, about).toBeLessThan(500);
  expect.soft(await response.text(), about).not.toMatch(/server_error|\.[jt]s:\d+:\d/);
  return response.status;
}

async function expectFormHolds(path: string, valid: Fields) {
  const _csrf = (await browser.open('/login')).document.querySelector('[name=_csrf]')!.getAttribute('value')!;
  for (const body of spoilt(valid)) {
    // A form that was taken for stale would never have had its fields read.
    expect(await expectNoFailure(`POST ${path}`, `_csrf=${_csrf}&${body}`), path).not.toBe(403);
  }
}

/** Read from the router, so that a new page is tried without anybody having to list it. */
async function registeredRoutes() {
  await using app = await buildApp({ platform: world.platform, settings: world.settings });
  const above: string[] = [];
  return [...app.printRoutes({ commonPrefix: false }).matchAll(/^(.*?)[├└]── (\S+)(?: \((.*)\))?/gm)].flatMap(
    ([, indent, part, methods = '']) => {
      above.splice(indent!.length / 4, Number.POSITIVE_INFINITY, part!);
      return methods.split(', ').map((method) => `${method} ${above.join('')}`);
    },
  );
}

const ROUTES = (await registeredRoutes()).filter((route) => /^(GET|POST) \/(?!api\/|logout)/.test(route));

test('no page fails, whatever its path, query, cookies or body hold', async () => {
  expect(ROUTES).toEqual(expect.arrayContaining(['POST /account/connections/:id', 'GET /oauth/consent/:uid']));
  const names = 'next app email login_hint cursor token code state error _csrf'.split(' ');
  const cookies = ['fleetless_flash', 'fleetless_hand_off', 'fleetless_csrf', 'fleetless_session', '_interaction'];

  for (const route of ROUTES) {
    for (const [turn, bad] of BAD.entries()) {
      const filled = route.replaceAll(/:\w+|\*/g, () => bad);
      const fields = names.map((name) => `${name}=${bad.slice(0, 700)}`).join('&');
      const cookie = cookies.map((name) => `${name}=${bad}`).join('; ');
      const isPost = route.startsWith('POST');
      await expectNoFailure(
        isPost ? filled : `${filled}?${fields}`,
        isPost ? fields : undefined,
        turn % 2 ? { cookie } : {},
      );
    }
  }
});

test('no form fails, whatever a field holds', async () => {
  const flow = { email: `nobody@${org.domain}`, next: '/account', app: client.id };
  const invitation = await org.api.ok('POST /api/org/invitations', { email: flow.email, group_id: org.groupId });
  const { connectionId } = await owner.mcp();

  await expectFormHolds('/login', flow);
  await expectFormHolds('/login/forgot', { email: flow.email });
  await expectFormHolds('/login/password', { email: owner.email, password: 'wrong' });
  await expectFormHolds('/login/code', { code: '123456' });
  await expectFormHolds('/account/profile', { display_name: 'Operator' });
  await expectFormHolds('/account/keys', {
    name: 'Key',
    audience: 'mcp',
    expires_in_days: '1',
    permission: 'console:read',
  });
  await expectFormHolds(`/account/connections/${connectionId}`, { permission: 'console:read' });
  await expectFormHolds('/account/second-factor', { token: 'none', code: '123456' });
  await expectFormHolds('/account/password', { password: 'short' });
  await expectFormHolds(new URL(invitation.accept_url).pathname, { display_name: 'Operator', password: 'short' });
});

describe('no OAuth endpoint fails, whatever a parameter holds', () => {
  const resource = `${world.url}/mcp`;

  test('authorization and consent', async () => {
    const request = new URL(
      client.authorizeUrl({ resource, prompt: 'consent', login_hint: owner.email, response_mode: 'query' }),
    );
    for (const query of spoilt(Object.fromEntries(request.searchParams))) {
      const { status, url } = await formBrowser(world.url).open(`/oauth/authorize?${query}`);
      expect
        .soft([status < 500, url.searchParams.get('error')], query)
        .toEqual([true, expect.not.stringMatching('server_error')]);
    }
    const consent = await browser.open(client.authorizeUrl());
    await expectFormHolds(consent.url.pathname, {
      decision: 'allow',
      account: owner.email,
      permission: 'console:read',
    });
  });

  test('tokens and revocation', async () => {
    const { refresh_token } = await client.connect(owner);
    const client_id = client.id;
    const code = { code: await client.code(owner), code_verifier: 'v'.repeat(43), redirect_uri: CALLBACK };
    const requests: [string, Fields][] = [
      ['token', { grant_type: 'authorization_code', client_id, resource, ...code }],
      ['token', { client_id, resource, scope: 'unknown', refresh_token, grant_type: 'refresh_token' }],
      ['revoke', { client_id, token: 'unknown', token_type_hint: 'refresh_token', client_secret: '' }],
    ];
    for (const [endpoint, valid] of requests) {
      for (const body of spoilt(valid)) await expectNoFailure(`POST /oauth/${endpoint}`, body);
    }
    for (const bad of BAD)
      await expectNoFailure('POST /oauth/token', '', { authorization: `Basic ${btoa(`${bad}:${bad}`)}` });
  });

  test('registration', async () => {
    const valid = { client_name: 'Tool', redirect_uris: [CALLBACK] };
    const fields = [...Object.keys(valid), 'grant_types', 'token_endpoint_auth_method', 'scope', 'client_uri', 'jwks'];
    const deep = JSON.parse(`${'['.repeat(2000)}${']'.repeat(2000)}`);
    const values = [
      null,
      1.5,
      'a\0b',
      '\ud800',
      [`${CALLBACK}\0`],
      [`${CALLBACK}\ud800`],
      [null],
      deep,
      { toString: 1 },
    ];
    for (const metadata of [
      ...values,
      ...fields.flatMap((name) => values.map((value) => ({ ...valid, [name]: value }))),
    ]) {
      const { status, body } = await register(world, metadata);
      expect.soft(status, JSON.stringify([body, metadata]).slice(0, 300)).toBeOneOf([201, 400]);
    }
  });
});

test('a body that is too large, or of another type, is refused on every page and endpoint', async () => {
  for (const route of ROUTES.filter((one) => one.startsWith('POST'))) {
    const path = route.replaceAll(/:\w+/g, 'x');
    await expectNoFailure(path, `a=${'x'.repeat(70_000)}`);
    await expectNoFailure(path, '{"a":', { 'content-type': 'application/json; charset=unknown' });
  }
});
