import { DAY_MS, MINUTE_MS } from '@fleetless/platform/runtime';
import { describe, expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { type Json, mcpClient } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';
import { useDocumentHost } from './documents.ts';
import { CALLBACK, oauthClient, register, registeredClient } from './oauth-client.ts';

const web = await useDocumentHost();
const world = await useWorld({ network: web.network });
const org = await world.org();
const person = await org.member();
const robot = await org.robot('rover', 'fleetless: 1\ndatapoints:\n  on: { topic: /on, type: std_msgs/msg/Bool }\n');
const { appId } = await org.grant(person, { grants: [{ robot_id: robot.id, slugs: ['on'] }] });

const get = async (url: string): Promise<Json> => (await fetch(url)).json();
const robotsSeenWith = async ({ access_token }: Json) =>
  (await mcpClient(world.url, access_token).ok('robots_list')).robots.map(({ name }: Json) => name);

async function registeredId(metadata: object) {
  const { status, body } = await register(world, metadata);
  expect({ status, body }).toMatchObject({ status: 201, body: { token_endpoint_auth_method: 'none' } });
  expect(body).not.toHaveProperty('client_secret');
  return body.client_id;
}

async function expectErrorPage(url: string, code: string) {
  const page = await formBrowser(world.url).open(url);
  expect(page).toMatchObject({ left: false, status: 400, text: expect.stringContaining(code) });
}

describe('a tool call works after the sign-in of', () => {
  test('hosted Claude: a metadata document, and an Origin', async () => {
    const metadata = await get(`${world.url}/.well-known/oauth-authorization-server`);
    expect(metadata.client_id_metadata_document_supported).toBe(true);
    expect(metadata.token_endpoint_auth_methods_supported).toEqual(['none']);
    const callback = 'https://claude.ai/api/mcp/auth_callback';
    const origin = { origin: 'https://claude.ai' };
    const id = web.publish('https://claude.example/client', {
      redirect_uris: [callback],
      token_endpoint_auth_method: 'none',
    });
    const tokens = await oauthClient(world, id, callback, origin).connect(person, { resource: `${world.url}/mcp` });
    const response = await mcpClient(world.url, tokens.access_token).post(
      'tools/call',
      { name: 'robots_list' },
      origin,
    );
    expect(await response.json()).toMatchObject({ result: { structuredContent: { robots: [{ name: 'rover' }] } } });
  });

  test.each(['localhost', '127.0.0.1'])(
    'Claude Code: a portless %s callback, and a slash on the resource',
    async (host) => {
      const redirect_uris = ['http://localhost/callback', 'http://127.0.0.1/callback'];
      const id = web.publish('https://claude.example/code', { client_name: 'Claude Code', redirect_uris });
      const client = oauthClient(world, id, `http://${host}:53124/callback`);
      expect(await robotsSeenWith(await client.connect(person, { resource: `${world.url}/` }))).toEqual(['rover']);
    },
  );

  test('ChatGPT: a document that names private_key_jwt and lists none', async () => {
    const callback = 'https://chatgpt.com/connector_platform_oauth_redirect';
    const id = web.publish('https://chatgpt.example/client.json', {
      redirect_uris: [callback],
      token_endpoint_auth_method: 'private_key_jwt',
      token_endpoint_auth_methods_supported: ['none', 'private_key_jwt'],
      token_endpoint_auth_signing_alg: 'RS256',
      jwks_uri: 'https://keys.example/jwks.json',
    });
    expect(await robotsSeenWith(await oauthClient(world, id, callback).connect(person))).toEqual(['rover']);
    expect(web.dialled).not.toContain('keys.example');
  });

  test('Codex: every advertised scope, and a refresh token replayed eight minutes late', async () => {
    const scope = (await get(`${world.url}/.well-known/openid-configuration`)).scopes_supported.join(' ');
    const client = await registeredClient(world, { scope });
    const { refresh_token } = await client.connect(person, { scope });
    await client.refresh(refresh_token, { scope });
    world.clock.advance(8 * MINUTE_MS);
    expect(await robotsSeenWith((await client.refresh(refresh_token, { scope })).body)).toEqual(['rover']);
  });

  test('Cursor: its own scheme beside https and loopback, with no type', async () => {
    const redirect_uris = ['cursor://anysphere.cursor-mcp/oauth/callback', CALLBACK, 'http://localhost:8787/callback'];
    const id = await registeredId({ client_name: 'Cursor', redirect_uris, token_endpoint_auth_method: 'none' });
    for (const uri of redirect_uris) {
      expect(await robotsSeenWith(await oauthClient(world, id, uri).connect(person))).toEqual(['rover']);
    }
  });

  test('VS Code: the device grant, and https with loopback as native', async () => {
    const id = await registeredId({
      application_type: 'native',
      grant_types: ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'],
      redirect_uris: ['https://vscode.dev/redirect', 'http://127.0.0.1/', 'http://127.0.0.1:33418/'],
    });
    expect(await robotsSeenWith(await oauthClient(world, id, 'http://127.0.0.1:50001/').connect(person))).toEqual([
      'rover',
    ]);
  });

  test('Gemini CLI: an empty scope, and a resource that matches what was typed', async () => {
    const { resource } = await get(`${world.url}/.well-known/oauth-protected-resource/mcp`);
    expect(resource).toBe(`${world.url}/mcp`);
    const client = await registeredClient(world, { scope: '' });
    expect(await robotsSeenWith(await client.connect(person, { scope: '', resource }))).toEqual(['rover']);
  });

  test('the Python SDK: no auth method', async () => {
    const id = await registeredId({ redirect_uris: [CALLBACK], grant_types: ['authorization_code'], client_uri: null });
    expect(await robotsSeenWith(await oauthClient(world, id).connect(person))).toEqual(['rover']);
  });

  test('an OpenID library: unknown scopes and a nonce', async () => {
    const params = { scope: 'openid profile offline_access', nonce: 'n', prompt: 'select_account consent' };
    const tokens = await (await registeredClient(world)).connect(person, params);
    expect(tokens.scope).toBe('mcp');
    expect(await robotsSeenWith(tokens)).toEqual(['rover']);
  });

  test.each(['http://127.0.0.1:7777/oauth2callback', 'http://localhost:1/', 'https://claude.ai/api/mcp/auth_callback'])(
    'fleetless-central-mcp at %s',
    async (uri) => {
      const tokens = await oauthClient(world, 'fleetless-central-mcp', uri).connect(person);
      expect(await robotsSeenWith(tokens)).toEqual(['rover']);
    },
  );
});

describe('registration', () => {
  async function expectRefusal(metadata: unknown, error: string, words: string) {
    const before = await world.rows(['throttles']);
    const { status, body } = await register(world, metadata);
    expect({ status, body }).toEqual({
      status: 400,
      body: { error, error_description: expect.stringContaining(words) },
    });
    expect(await world.rows(['throttles'])).toEqual(before);
  }

  test.each(['client_secret_post', 'client_secret_basic', 'private_key_jwt'])('as %s is refused', (method) =>
    expectRefusal(
      {
        redirect_uris: [CALLBACK],
        token_endpoint_auth_method: method,
        token_endpoint_auth_methods_supported: [method, 'none'],
      },
      'invalid_client_metadata',
      'Send token_endpoint_auth_method none',
    ),
  );

  test.each([
    'javascript:alert(1)',
    'JavaScript:alert(1)',
    'java\nscript:alert(1)',
    'data:text/html,x',
    'file:///tmp/x',
    'http://tool.example/',
    'http://localhost.tool.example/',
    'https://claude.ai@tool.example/',
    `${CALLBACK}#x`,
    '/callback',
    7,
  ])('with the redirect %j is refused', (uri) =>
    expectRefusal({ redirect_uris: [CALLBACK, uri] }, 'invalid_redirect_uri', 'redirect_uris[1] must'),
  );

  test('that is malformed or too large is refused', async () => {
    await expectRefusal({}, 'invalid_redirect_uri', 'between 1 and 20');
    await expectRefusal([], 'invalid_request', 'JSON object');
    await expectRefusal({ redirect_uris: [CALLBACK], client_name: 'x'.repeat(60_000) }, 'invalid_request', 'body');
  });

  test('ignores what it does not know, fetches nothing, and cannot claim an id or an app', async () => {
    const dialled = web.dialled.length;
    const { body } = await register(world, {
      client_id: 'fleetless-central-mcp',
      client_name: ' Tool\0\u202e ',
      redirect_uris: ['https://localhost:3000/cb', 'http://localhost:3000/cb'],
      app_id: appId,
      subject_type: 'pairwise',
      sector_identifier_uri: 'https://tool.example/sector',
      jwks_uri: 'https://tool.example/keys',
      logo_uri: 'not a URL',
    });
    expect(body).toMatchObject({ client_name: 'Tool', client_id: expect.not.stringContaining('central') });
    expect((await oauthClient(world, body.client_id, body.redirect_uris[0]).connect(person)).scope).toBe('mcp');
    expect(web.dialled).toHaveLength(dialled);
  });

  test('expires after a day, unless the client has signed someone in', async () => {
    const [used, unused] = [await registeredClient(world), await registeredClient(world)];
    await used.connect(person);
    world.clock.advance(DAY_MS + 1);
    await expectErrorPage(unused.authorizeUrl(), 'invalid_client');
    await world.platform.schedule.tick();
    expect(await world.sql('SELECT id FROM oauth_clients WHERE id = ANY ($1)', [[used.id, unused.id]])).toEqual([
      { id: used.id },
    ]);
    expect(await robotsSeenWith(await used.connect(person))).toEqual(['rover']);
  });
});

describe('a metadata document', () => {
  test('that is missing, confidential, or has a bad redirect, another id or no name gets an error page', async () => {
    const faults = [
      { token_endpoint_auth_method: 'private_key_jwt', jwks_uri: 'https://tool.example/keys' },
      { redirect_uris: [CALLBACK, 'http://tool.example/'] },
      { client_id: 'https://claude.example/client' },
      { client_name: undefined },
    ];
    const ids = faults.map((fault, n) =>
      web.publish(`https://tool.example/${n}`, { redirect_uris: [CALLBACK], ...fault }),
    );
    for (const id of [...ids, 'https://tool.example/missing']) {
      await expectErrorPage(oauthClient(world, id).authorizeUrl(), 'invalid_client');
    }
  });

  test('is not fetched from a private address, nor for a token request', async () => {
    const dialled = web.dialled.length;
    const inside = web.publish('https://wiki.internal/client', { redirect_uris: [CALLBACK] });
    await expectErrorPage(oauthClient(world, inside).authorizeUrl(), 'wiki.internal has no public address');
    const unused = web.publish('https://tool.example/unused', { redirect_uris: [CALLBACK] });
    expect((await oauthClient(world, unused).refresh('token')).body.error).toBe('invalid_client');
    expect(web.dialled).toHaveLength(dialled);
  });

  test('that is gone stops new sign-ins, but not refreshes', async () => {
    const client = oauthClient(world, web.publish('https://tool.example/gone', { redirect_uris: [CALLBACK] }));
    const { refresh_token } = await client.connect(person);
    web.withdraw(client.id);
    await world.restart();
    expect(await robotsSeenWith((await client.refresh(refresh_token)).body)).toEqual(['rover']);
    await expectErrorPage(client.authorizeUrl(), 'invalid_client');
  });
});

test('a redirect must match exactly, but for a loopback port, or the browser stays on an error page', async () => {
  const { id } = await registeredClient(world, { redirect_uris: [CALLBACK, 'http://127.0.0.1:1/cb'] });
  const others = [`${CALLBACK}/`, `${CALLBACK}?a=1`, 'https://tool.example:8443/callback', 'http://127.0.0.1:2/other'];
  for (const uri of others) await expectErrorPage(oauthClient(world, id, uri).authorizeUrl(), 'invalid_redirect_uri');
  for (const uri of [CALLBACK, 'http://localhost.tool.example/', 'http://localhost:1/#x', 'tool://localhost/']) {
    await expectErrorPage(oauthClient(world, 'fleetless-central-mcp', uri).authorizeUrl(), 'invalid_redirect_uri');
  }
});
