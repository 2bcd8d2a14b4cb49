import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hashPassword } from '@fleetless/platform/passwords';
import * as v2 from '@modelcontextprotocol/client';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as TransportV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, signIn } from '../harness/browser.ts';
import { type Json, readToolResult } from '../harness/clients.ts';
import { simulatedRobot } from '../harness/simulated.ts';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();
const org = await world.org();
const rover = await simulatedRobot(world, org, 'rover');
const password = 'a long enough password';
const operator = await org.member({ password_hash: await hashPassword(password) });
await org.grant(operator, { grants: [{ robot_id: rover.id, slugs: ['battery', 'pose', 'drive_to'] }] });

const INFO = { name: 'test', version: '1' };

/** All that a tool remembers. It starts out knowing nothing but its own callback. */
function memory(redirectUrl: string) {
  const kept: Record<string, Json> = {};
  const keep = (key: string) => (value: unknown) => void Object.assign(kept, { [key]: value });
  const authProvider = {
    redirectUrl,
    clientMetadata: { client_name: 'Workshop assistant', redirect_uris: [redirectUrl] },
    clientInformation: () => kept.client,
    saveClientInformation: keep('client'),
    tokens: () => kept.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep('discovery'),
    redirectToAuthorization: keep('authorizationUrl'),
  };
  return { kept, authProvider };
}

type AuthProvider = ReturnType<typeof memory>['authProvider'];

function sdk1(url: URL, authProvider: AuthProvider) {
  const transport = new TransportV1(url, { authProvider });
  const client = new ClientV1(INFO);
  return {
    client,
    transport,
    connect: () => client.connect(transport),
    finish: (callback: URL) => transport.finishAuth(callback.searchParams.get('code')!),
  };
}

const sdk2 = (options: v2.ClientOptions) => (url: URL, authProvider: AuthProvider) => {
  const transport = new v2.StreamableHTTPClientTransport(url, { authProvider });
  const client = new v2.Client(INFO, options);
  return {
    client,
    transport,
    connect: () => client.connect(transport),
    finish: (callback: URL) => transport.finishAuth(callback.searchParams),
  };
};

const modern = sdk2({ versionNegotiation: { mode: 'auto' } });

async function connect(
  sdk: typeof sdk1 | typeof modern,
  url: string,
  { kept, authProvider }: ReturnType<typeof memory>,
  logIn: (authorizationUrl: URL) => Promise<URL>,
) {
  const first = sdk(new URL(url), authProvider);
  await expect(first.connect()).rejects.toThrow(/Unauthorized/i);
  await first.finish(await logIn(kept.authorizationUrl));

  const second = sdk(new URL(url), authProvider);
  await second.connect();
  onTestFinished(() => second.client.close());
  const call = async (name: string, args = {}) => {
    const { data, text } = readToolResult(await second.client.callTool({ name, arguments: args }));
    expect(data, text).toBeDefined();
    return data;
  };
  return { ...second, call };
}

async function driveTheRover({ client, call }: Awaited<ReturnType<typeof connect>>, x: number, y: number) {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['robots_list', 'action_start', 'job_get']));
  const [{ id: robot_id }] = (await call('robots_list')).robots;
  const battery = await call('datapoint_read', { robot_id, slug: 'battery' });
  expect(battery.unit).toBe('%');
  expect(Math.abs(battery.value - rover.driver.state.battery)).toBeLessThan(5);

  const start = { ...rover.driver.state.pose };
  const command = { robot_id, slug: 'drive_to', params: { target_x: x, target_y: y }, patience_ms: 1000 };
  const { status, summary, confirmation_token } = await call('action_start', command);
  expect([status, summary]).toEqual(['confirmation_required', expect.stringContaining('drive_to')]);
  expect(rover.driver.state.pose).toEqual(start);

  const { result } = await call('action_start', { ...command, confirmation_token });
  await expect
    .poll(async () => (await call('job_get', { robot_id, job_id: result.job.id })).job.state)
    .toBe('succeeded');
  expect(rover.driver.state.pose).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
}

test.each([
  { name: '1.x', sdk: sdk1, url: world.url, revision: '2025-11-25', x: 1 },
  { name: '2.x', sdk: sdk2({}), url: world.url.replace('localhost', '127.0.0.1'), revision: '2025-11-25', x: 2 },
  { name: '2.x', sdk: modern, url: world.url, revision: '2026-07-28', x: 3 },
])(
  'the $name client speaking $revision goes from a bare URL to driving the rover',
  async ({ sdk, url, revision, x }) => {
    const tool = memory('http://127.0.0.1:1/callback');
    const session = await connect(sdk, url, tool, (authorizationUrl) =>
      signIn(authorizationUrl, { email: operator.email, password, permissions: ['robots:control'] }),
    );
    expect(session.transport.protocolVersion).toBe(revision);
    await driveTheRover(session, x, 1);

    // Once its access token has ended, each of five parallel calls refreshes by itself.
    const { tokens } = tool.kept;
    await world.sql(
      `UPDATE tokens SET expires_at = now() WHERE connection_id IN (SELECT id FROM connections WHERE client_id = $1)`,
      [tool.kept.client.client_id],
    );
    await Promise.all(Array.from({ length: 5 }, () => session.call('robots_list')));
    expect(tool.kept.tokens.refresh_token).not.toBe(tokens.refresh_token);
  },
);

test('a person signs in with Chromium, without JavaScript, and their tool drives the rover', async (context) => {
  const page = await (await launchChromium(context)).newPage({ javaScriptEnabled: false });
  // Like hosted tools, this one sends the browser on to another origin, which a form-action policy would block.
  const callbacks: URL[] = [];
  const tool = createServer(({ url = '' }, response) => {
    if (!url.startsWith('/callback')) return void response.end('Connected');
    callbacks.push(new URL(url, 'http://127.0.0.1'));
    response.writeHead(302, { location: `http://localhost:${port}/done` }).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void tool.close());
  await once(tool, 'listening');
  const { port } = tool.address() as AddressInfo;

  const session = await connect(modern, world.url, memory(`http://127.0.0.1:${port}/callback`), async ({ href }) => {
    await page.goto(href);
    await page.getByLabel('Email').fill(operator.email);
    await page.keyboard.press('Enter');
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
    await page.getByLabel('Control robots').check();
    await page.getByRole('button', { name: 'Allow' }).click();
    await page.getByText('Connected').waitFor();
    expect(callbacks.map(({ searchParams }) => searchParams.get('iss'))).toEqual([world.url]);
    return callbacks[0]!;
  });
  await driveTheRover(session, 4, 2);
});
