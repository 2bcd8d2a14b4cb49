import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { openWorld, useWorld } from '../harness/world.ts';
import { CALLBACK, mcpStatus, register, registeredClient } from './oauth-client.ts';

const SHORT = 'https://mcp.acme.example';
const world = await useWorld({ env: { FLEETLESS_MCP_URL: SHORT, FLEETLESS_TRUST_PROXY: '127.0.0.1' } });
const { owner } = await world.org();
const client = await registeredClient(world);
const { port } = world.settings;

const DISCOVERY = ['/.well-known/oauth-authorization-server', '/.well-known/openid-configuration'];
const FORGED = {
  host: 'forged.example',
  'x-forwarded-host': 'forged.example',
  'x-forwarded-proto': 'gopher',
  forwarded: 'host=forged.example',
};

/** fetch does not let a caller choose the Host header. */
async function ask(path: string, headers: Record<string, string> = {}, on = port) {
  const [response] = (await once(get({ host: '127.0.0.1', port: on, path, headers }), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const authorizePath = (params = {}) => client.authorizeUrl(params).slice(world.url.length);

test('both discovery documents name the one issuer, on every host and whatever the headers say', async () => {
  const { body } = await ask(DISCOVERY[0]!, { host: `localhost:${port}` });
  expect(JSON.parse(body)).toMatchObject({
    issuer: world.url,
    authorization_endpoint: `${world.url}/oauth/authorize`,
    token_endpoint: `${world.url}/oauth/token`,
    registration_endpoint: `${world.url}/oauth/register`,
    revocation_endpoint: `${world.url}/oauth/revoke`,
    code_challenge_methods_supported: ['S256'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    scopes_supported: ['mcp', 'api'],
    authorization_response_iss_parameter_supported: true,
  });
  // RFC 8414 §3.2 has a list with no elements left out.
  expect(body).not.toContain('[]');
  for (const path of [...DISCOVERY, `http://forged.example${DISCOVERY[0]}`]) {
    for (const headers of [{}, { host: 'mcp.acme.example' }, FORGED])
      expect((await ask(path, headers)).body).toBe(body);
  }
});

test('a forged Host or forwarded header is in no answer and no row', async () => {
  const paths = ['/mcp', '/.well-known/oauth-protected-resource', authorizePath(), authorizePath({ client_id: 'x' })];
  const answers = await Promise.all(paths.map((path) => ask(path, FORGED)));
  expect(answers.map(({ status }) => status)).toEqual([401, 200, 303, 400]);
  expect(JSON.stringify([answers, await world.rows()])).not.toMatch(/forged|gopher/);
});

test.each([
  ['no resource', undefined],
  ['an empty one', ''],
  ['the bare short host', SHORT],
  ['the short host in capitals, with its port', 'HTTPS://MCP.acme.example:443/mcp/'],
  ['the other loopback name', `http://127.0.0.1:${port}/mcp`],
  ['two of our addresses', [`${world.url}/`, `${SHORT}/mcp`]],
])('%s gives a token for the one audience, at authorize, token and refresh', async (_name, resource) => {
  const { refresh_token } = await client.connect(owner, { resource });
  const { access_token } = (await client.refresh(refresh_token, { resource })).body;
  expect(await mcpStatus(world, access_token)).toBe(200);
  // Past the gate, a GET is refused for its method.
  expect((await ask('/', { host: 'mcp.acme.example', authorization: `Bearer ${access_token}` })).status).toBe(405);
});

test('any other resource is invalid_target, sent back with iss and state', async () => {
  const others = [
    'https://other.example/mcp',
    `${world.url}/api`,
    `${SHORT}/mcp/x`,
    `${SHORT}/#x`,
    `${SHORT}.example`,
    'mcp',
  ];
  for (const resource of [...others, [SHORT, others[0]!]]) {
    expect(await client.refusal(owner, { resource })).toMatchObject({
      error: 'invalid_target',
      iss: world.url,
      state: 'state',
    });
  }
});

test('a sign-in begun on another of our hosts moves to the public one before any cookie is set', async () => {
  for (const host of [`127.0.0.1:${port}`, 'mcp.acme.example']) {
    const { headers } = await ask(authorizePath(), { host });
    expect([headers.location, headers['set-cookie']]).toEqual([client.authorizeUrl(), undefined]);
  }
});

test('a page on any origin may discover, register and ask for tokens, but not read the consent page', async () => {
  const origin = 'https://inspector.example';
  const allowed = (response: { headers: Headers }) => response.headers.get('access-control-allow-origin');
  const preflight = { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'POST' } };
  for (const path of [...DISCOVERY, '/oauth/register', '/oauth/token', '/oauth/revoke']) {
    expect(allowed(await fetch(world.url + path, preflight))).toBe('*');
  }
  expect(allowed(await register(world, { redirect_uris: [CALLBACK] }, { origin }))).toBe('*');
  expect(allowed(await fetch(`${world.url}/oauth/consent/x`, { headers: { origin } }))).toBeNull();
});

test('behind a proxy that ends TLS, cookies are Secure and links are https', async () => {
  await using proxied = await openWorld({ env: { FLEETLESS_PUBLIC_URL: 'https://robots.acme.example' } });
  const path = authorizePath({ client_id: 'fleetless-central-mcp', redirect_uri: 'http://localhost/' });
  const { headers } = await ask(path, {}, proxied.settings.port);
  expect(headers['set-cookie']).toEqual(Array(4).fill(expect.stringMatching(/; secure; httponly/)));
  const { body } = await ask(DISCOVERY[0]!, {}, proxied.settings.port);
  expect(JSON.parse(body).token_endpoint).toBe('https://robots.acme.example/oauth/token');
});

test('registrations, sign-ins and refreshes are each refused past their limit, and store nothing then', async () => {
  // Every limit is 1 here.
  await using strict = await openWorld({
    env: { FLEETLESS_RATE_LIMIT_SCALE: '0.001', FLEETLESS_TRUST_PROXY: '127.0.0.1' },
  });
  const person = await (await strict.org()).member();
  const tool = await registeredClient(strict);
  const first = await tool.connect(person);
  // What is counted for a source is in the database, where every replica sees it.
  await strict.restart();
  const { refresh_token } = (await tool.refresh(first.refresh_token)).body;

  const before = await strict.rows(['throttles']);
  const refused = { status: 429, body: { error: 'too_many_requests' } };
  const registration = await register(strict, { redirect_uris: [CALLBACK] });
  expect(registration).toMatchObject(refused);
  expect(Number(registration.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await fetch(tool.authorizeUrl(), { redirect: 'manual' })).status).toBe(429);
  expect(await tool.refresh(refresh_token)).toMatchObject(refused);
  expect(await strict.rows(['throttles'])).toEqual(before);

  const elsewhere = await register(strict, { redirect_uris: [CALLBACK] }, { 'x-forwarded-for': '192.0.2.1' });
  expect(elsewhere.status).toBe(201);
});

test.each(['/mcp', '/api/client/robots'])(
  'the challenge at %s names an error only for a bearer token',
  async (path) => {
    const challengeFor = async (headers = {}) => (await ask(path, headers)).headers['www-authenticate'];
    const plain = await challengeFor();
    expect(plain).toMatch(/^Bearer (?!error)\w+="/);
    expect(await challengeFor({ authorization: 'Basic YTpi' })).toBe(plain);
    expect(await challengeFor({ authorization: 'bearer stale' })).toContain('Bearer error="invalid_token", ');
  },
);

test("a bridge's upload with a stale token gets a challenge too", async () => {
  const { status, headers } = await fetch(`${world.url}/api/bridge/assets`, {
    method: 'POST',
    headers: { authorization: 'Bearer stale' },
  });
  expect([status, headers.get('www-authenticate')]).toEqual([401, expect.stringContaining('invalid_token')]);
});
