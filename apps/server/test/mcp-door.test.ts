import { request as httpRequest } from 'node:http';
import { json } from 'node:stream/consumers';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Transport1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerByStock } from '../src/mcp/stock.ts';
import type { Json } from './harness/clients.ts';
import { openWorld, useWorld } from './harness/world.ts';

const world = await useWorld({
  env: { FLEETLESS_MCP_URL: 'https://mcp.example.com', FLEETLESS_ALLOWED_ORIGINS: 'https://tools.example' },
});
const acme = await world.org('Acme');
const mcp = await acme.owner.mcp();

describe('discovery', () => {
  /** fetch cannot set Host. */
  function ask(method: string, path: string, host: string): Promise<{ challenge: string; body: Json }> {
    return new Promise((resolve, reject) => {
      httpRequest({ host: '127.0.0.1', port: world.settings.port, method, path, headers: { host } }, (response) => {
        json(response).then((body) => resolve({ challenge: response.headers['www-authenticate'] ?? '', body }), reject);
      }).end();
    });
  }

  const origins = [world.url, world.url.replace('localhost', '127.0.0.1'), 'https://mcp.example.com'];
  test.each(
    origins
      .flatMap((origin) => ['', '/mcp', '/mcp/'].map((path) => origin + path))
      .map((address, index) => [index, address] as const),
  )('address %i has metadata of its own that names it', async (_, address) => {
    const { host, pathname, origin } = new URL(address);
    const { challenge } = await ask('POST', pathname, host);
    const metadata = new URL(challenge.match(/resource_metadata="(.*?)"/)![1]!);
    expect(metadata.origin).toBe(origin);
    expect((await ask('GET', metadata.pathname, host)).body).toMatchObject({
      resource: address,
      authorization_servers: [world.url],
    });
  });

  test('a forged Host is never echoed', async () => {
    expect((await ask('POST', '/mcp', 'forged.example')).challenge).toContain(`"${world.url}/.well-known/`);
  });
});

test.each([
  ['https://claude.ai', 200],
  ['https://tools.example', 200],
  ['https://mcp.example.com', 200],
  ['https://claude.ai.example', 403],
  ['null', 403],
])('the origin %s gets %i, and CORS agrees', async (origin, status) => {
  const response = await mcp.post('ping', undefined, { origin });
  expect(response.status).toBe(status);
  expect(response.headers.get('access-control-allow-origin')).toBe(status === 200 ? origin : null);
  expect(response.headers.get('access-control-expose-headers')).toContain('WWW-Authenticate');
});

test('the official clients read the same list and results in both eras', async () => {
  const old = new Client1({ name: 'test', version: '1' });
  await old.connect(
    new Transport1(new URL(world.url), { requestInit: { headers: { authorization: `Bearer ${mcp.token}` } } }),
  );
  const modern = await mcp.sdk();
  expect(modern.getNegotiatedProtocolVersion()).toBe('2026-07-28');

  for (const client of [old, modern, await mcp.sdk({ versionNegotiation: { mode: 'legacy' } })]) {
    expect(client.getInstructions()).toContain('robots_list');
    expect((await client.listTools()).tools).toEqual(await mcp.tools());
    const { structuredContent, content }: Json = await client.callTool({ name: 'console_groups_list', arguments: {} });
    expect(structuredContent.groups).toHaveLength(2);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    expect(await client.callTool({ name: 'console_groups_list', arguments: { limit: 0 } })).toMatchObject({
      isError: true,
    });
    await client.close();
  }
});

test("the short way answers every request as the SDK's own handler does", async () => {
  const often = <T>(usual: T, ...others: unknown[]) =>
    fc.oneof({ arbitrary: fc.constant(usual), weight: 8 }, fc.constantFrom(...others));
  const envelope = fc.record({
    'io.modelcontextprotocol/protocolVersion': often('2026-07-28', '2027-01-01', 5, undefined),
    'io.modelcontextprotocol/clientCapabilities': often({}, 'none', { elicitation: 1 }, undefined),
    'io.modelcontextprotocol/clientInfo': often({ name: 'test', version: '1' }, {}, undefined),
  });
  const requests = fc
    .record({
      modern: fc.boolean(),
      method: fc.constantFrom('tools/call', 'tools/call', 'tools/list', 'ping', 'prompts/list'),
    })
    .chain(({ modern, method }) =>
      fc.record({
        body: fc.record({
          jsonrpc: often('2.0', '1.0', undefined),
          id: often(7, 'seven', '"tools":[]', 1.5, null, undefined),
          method: fc.constant(method),
          extra: often(undefined, true),
          params: fc.record({
            name:
              method === 'tools/call' ? often('console_groups_list', 'missing', 3, undefined) : often(undefined, 'x'),
            arguments: often({}, { limit: 1 }, { limit: 'x' }, [], null, undefined),
            cursor: often(undefined, 'a', 1),
            requestState: often(undefined, 'state', 1),
            _meta: modern ? envelope : often(undefined, {}, { progressToken: 1 }, { progressToken: {} }, null, 'x'),
          }),
        }),
        headers: fc.record({
          'content-type': often('application/json', 'application/json; charset=utf-8', 'text/plain'),
          'mcp-protocol-version': often(
            modern ? '2026-07-28' : '2025-11-25',
            '2025-03-26',
            '2026-07-28',
            '1999-01-01',
            undefined,
          ),
          'mcp-method': often(modern ? method : undefined, 'tools/list', undefined),
          'mcp-name': often(
            modern && method === 'tools/call' ? 'console_groups_list' : undefined,
            'missing',
            undefined,
          ),
        }),
      }),
    );
  const exchange = {
    platform: world.platform,
    caller: (await world.platform.gate.byToken(mcp.token, 'mcp'))!,
    requestId: 'test',
  };
  const outcomeOf = async (response: Response) => [response.status, JSON.parse((await response.text()) || 'null')];

  await fc.assert(
    fc.property(requests, async (request) => {
      const headers = JSON.parse(JSON.stringify({ ...request.headers, authorization: `Bearer ${mcp.token}` }));
      const body = JSON.stringify(request.body);
      const ours = await fetch(`${world.url}/mcp`, { method: 'POST', headers, body });
      expect(await outcomeOf(ours)).toEqual(await outcomeOf(await answerByStock(exchange, headers, body)));
    }),
    { seed: 1, numRuns: 400 },
  );
});

describe('the call log', () => {
  test('has its row before the reply, for a refusal and for a name that PostgreSQL could not store', async () => {
    const admin = await acme.admin();
    const client = await admin.mcp();
    const answers = await Promise.all([
      client.call('console_groups_list', { limit: 1 }),
      client.call('console_groups_list', { limit: 0, colour: 'red' }),
      client.call('no\0such\ud800tool'),
    ]);

    expect(answers[1].error?.details.violations).toMatchObject([
      { field: 'limit', rule: 'minimum' },
      { field: 'colour', rule: 'unknown' },
    ]);
    const rows = await world.sql(
      'SELECT tool, arguments, outcome, actor_name, client_name FROM calls WHERE actor_id = $1 ORDER BY outcome',
      [admin.id],
    );
    expect(rows).toMatchObject([
      { tool: 'nosuchtool', arguments: null, outcome: 'not_found' },
      {
        tool: 'console_groups_list',
        arguments: { limit: 1 },
        outcome: 'ok',
        actor_name: admin.email,
        client_name: 'Test client',
      },
      { tool: 'console_groups_list', arguments: null, outcome: 'validation_error' },
    ]);
  });

  test('gets the row of a write that has run, though the database goes away just after the write', async () => {
    await world.sql(`
      CREATE SEQUENCE tries;
      CREATE FUNCTION restart() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF nextval('tries') <= 2 THEN RAISE cannot_connect_now; END IF;
        RETURN NEW;
      END $$;
      CREATE TRIGGER restart BEFORE INSERT ON calls
      FOR EACH ROW WHEN (NEW.tool = 'console_group_create') EXECUTE FUNCTION restart()`);

    expect((await mcp.call('console_group_create', { name: 'Night shift' })).data.status).toBe('executed');
    expect(await world.sql(`SELECT outcome FROM calls WHERE tool = 'console_group_create'`)).toEqual([
      { outcome: 'executed' },
    ]);
  });
});

test('a body past the limits is refused by name', async () => {
  const nested = JSON.parse('['.repeat(70) + ']'.repeat(70));
  expect((await mcp.call('console_groups_list', { nested })).error).toMatchObject({
    code: 'too_large',
    message: expect.stringContaining('64'),
  });
  expect((await mcp.call('console_groups_list', { text: 'x'.repeat(2 ** 21) })).error).toMatchObject({
    code: 'too_large',
  });
});

test('with the database away, a call gets 503 and never 401, and it all recovers', async () => {
  await using other = await openWorld();
  const client = await (await other.org()).owner.mcp();
  const name = new URL(other.settings.databaseUrl).pathname.slice(1);

  await world.sql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await world.sql('SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1', [name]);
  const refused = await client.post('tools/list');
  expect([refused.status, (await refused.json()).code]).toEqual([503, 'unavailable']);
  expect((await fetch(`${other.url}/readyz`)).status).toBe(503);
  expect((await fetch(`${other.url}/healthz`)).status).toBe(200);

  await world.sql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  await expect.poll(async () => (await client.call('console_groups_list')).data?.groups).toHaveLength(2);
});

test('a batch that cancels its own call is still answered', async () => {
  const response = await fetch(`${world.url}/mcp`, {
    method: 'POST',
    headers: { authorization: `Bearer ${mcp.token}`, 'content-type': 'application/json' },
    body: JSON.stringify([
      { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'robots_list' } },
      { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } },
    ]),
  });
  expect([await response.json()].flat()).toMatchObject([{ id: 1, result: { structuredContent: { total: 0 } } }]);
});

test('a malformed confirmation is refused after the standing, and together with the other violations', async () => {
  const args = { confirmation_token: 5, colour: 'red', name: 'Night shift' };
  const member = await (await acme.member()).mcp();
  expect((await member.call('console_group_create', args)).error?.code).toBe('forbidden');
  expect((await mcp.call('console_group_create', args)).error?.details.violations).toMatchObject([
    { field: 'confirmation_token', rule: 'type' },
    { field: 'colour', rule: 'unknown' },
  ]);
});

test('the tool and the console hand out the same address', async () => {
  const { mcp_url } = await mcp.ok('console_org_get');
  expect(mcp_url).toBe((await acme.api.ok('GET /api/auth/me')).mcp_url);
});

test('a cursor that we never gave out is an error', async () => {
  expect(await (await mcp.post('tools/list', { cursor: 'a' })).json()).toMatchObject({ error: { code: -32_602 } });
});

test('a tool that does not exist is an error of the protocol, and is logged', async () => {
  const person = await acme.member();
  const response = await (await person.mcp()).post('tools/call', { name: 'robots_wake' });

  expect((await response.json()).error).toEqual({ code: -32_602, message: expect.stringContaining('"robots_wake"') });
  expect(await world.sql('SELECT tool, outcome FROM calls WHERE actor_id = $1', [person.id])).toEqual([
    { tool: 'robots_wake', outcome: 'not_found' },
  ]);
});
