import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Json } from '../harness/clients.ts';
import { freePort, useWorld } from '../harness/world.ts';
import { startProgram } from './other-programs.ts';

// The conformance suite cannot send a token, so a proxy adds one. To the server it is a second address of its own.
const proxy = createServer((request, response) => {
  const headers = { ...request.headers, authorization: `Bearer ${token}` };
  const target = { host: '127.0.0.1', port: world.settings.port, method: request.method, path: request.url, headers };
  const forwarded = forward(target, (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)));
  request.pipe(forwarded.on('error', () => response.destroy()));
}).listen(0, '127.0.0.1');
await once(proxy, 'listening');
const proxyUrl = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;

const world = await useWorld({ env: { FLEETLESS_MCP_URL: proxyUrl } });
world.defer(() => void proxy.close());
const { owner } = await world.org('Acme');
const { token } = await owner.mcp();

test("the MCP Inspector's CLI signs in and calls a tool", async (context) => {
  const port = await freePort();
  const inspector = startProgram(
    context,
    'mcp-inspector',
    ['--cli', world.url, '--transport', 'http', '--method', 'tools/call', '--tool-name', 'console_org_get'],
    {
      MCP_OAUTH_CALLBACK_URL: `http://127.0.0.1:${port}/oauth/callback`,
      MCP_AUTO_OPEN_ENABLED: 'true',
      MCP_INSPECTOR_SECRET_STORE: 'memory',
    },
  );
  await inspector.authorize(world, owner, port);
  expect(await inspector.exited, inspector.output.stderr).toEqual([0, null]);
  expect(inspector.output.stdout).toContain('"name": "Acme"');
});

test('mcp-remote signs in and relays a tool call', async (context) => {
  const port = await freePort();
  const remote = startProgram(context, 'mcp-remote', [world.url, String(port)]);
  const send = (message: object) => remote.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } });
  await remote.authorize(world, owner, port);
  await remote.printed(/"serverInfo"/);
  send({ method: 'notifications/initialized' });
  send({ id: 2, method: 'tools/call', params: { name: 'console_org_get', arguments: {} } });
  expect(JSON.parse(await remote.printed(/^.*"structuredContent".*\n/m)).result.structuredContent.name).toBe('Acme');
});

describe('the conformance suite', () => {
  async function checksOf({ exited, home }: ReturnType<typeof startProgram>): Promise<Json[]> {
    await exited;
    const files = globSync('**/checks.json', { cwd: home });
    return files.flatMap((file) => JSON.parse(readFileSync(join(home, file), 'utf8')));
  }

  /** Each scenario with the checks that need prompts, resources or the suite's own fixture tools. */
  const SCENARIOS: Record<string, string[]> = {
    'server-initialize': [],
    ping: [],
    'tools-list': [],
    'dns-rebinding-protection': [],
    'http-header-validation': [],
    'server-stateless': [
      'sep-2575-server-rejects-undeclared-capability',
      'sep-2575-missing-capability-http-400',
      'sep-2575-http-server-no-independent-requests-on-stream',
      'sep-2575-server-no-log-without-loglevel',
    ],
    caching: ['prompts', 'resources', 'resources-templates'].map((list) => `sep-2549-${list}-list-caching-hints`),
  };

  test.for(Object.entries(SCENARIOS))('passes %s', async ([scenario, cannotApply], context) => {
    const args = ['server', '--url', `${proxyUrl}/mcp`, '--scenario', scenario, '--output-dir', '.'];
    const checks = await checksOf(startProgram(context, 'conformance', args));
    const failed = checks.filter(({ status }) => status === 'FAILURE' || status === 'WARNING');
    expect(
      failed.map(({ id }) => id),
      JSON.stringify(failed, null, 1),
    ).toEqual(cannotApply);
    expect(checks).toContainEqual(expect.objectContaining({ status: 'SUCCESS' }));
  });

  test('passes both authorization scenarios', async (context) => {
    const port = await freePort();
    const suite = startProgram(context, 'conformance', [
      'authorization',
      '--url',
      world.url,
      '--client-id',
      'fleetless-central-mcp',
      '--resource',
      `${world.url}/mcp`,
      '--port',
      String(port),
      '--output-dir',
      '.',
    ]);
    await suite.authorize(world, owner, port);
    const checks = await checksOf(suite);
    expect(checks.filter(({ status }) => status !== 'SUCCESS')).toEqual([]);
    expect(checks.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['authorization-server-metadata', 'authorization-code-grant']),
    );
  });
});
