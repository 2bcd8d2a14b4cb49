import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createOutbound, OutboundFailure } from './index.ts';

const PUBLIC = '93.184.216.34';

const server = createServer((request, response) => {
  if (request.url === '/moved') response.writeHead(302, { location: '/' }).end();
  else if (request.url === '/zeros')
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(5_000_000)));
  else if (request.url === '/stalled') response.write('the beginning');
  else void text(request).then((body) => response.end(JSON.stringify({ ...request.headers, body })));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address() as AddressInfo;
afterAll(() => server.close());

/** Whatever address the client means to dial is only noted: its socket always leads to the server above. */
function client(resolve: () => string[], privateHosts: string[] = []) {
  const dialled: string[] = [];
  const outbound = createOutbound(privateHosts, {
    resolve: async () => resolve(),
    async connect(address) {
      dialled.push(address);
      if (address.startsWith('2606:')) throw new Error('No route');
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect');
      return socket;
    },
  });
  onTestFinished(() => outbound.close());
  return { fetch: outbound.fetch, dialled };
}

test('a public https address is fetched, form and headers included', async () => {
  const { fetch, dialled } = client(() => [PUBLIC]);
  const response = await fetch('https://idp.example/token', {
    method: 'POST',
    headers: new Headers({ accept: 'application/json' }),
    body: new URLSearchParams({ code: 'a b' }),
  });
  expect(await response.json()).toMatchObject({
    host: 'idp.example',
    accept: 'application/json',
    'user-agent': 'Fleetless',
    'content-type': expect.stringContaining('x-www-form-urlencoded'),
    body: 'code=a+b',
  });
  expect(dialled).toEqual([PUBLIC]);
});

test.each([
  '0.0.0.0',
  '10.1.2.3',
  '100.64.0.1',
  '127.0.0.1',
  '169.254.1.1',
  '172.16.0.1',
  '192.168.1.1',
  '198.18.0.1',
  '224.0.0.1',
  '::',
  '::1',
  '::10.1.2.3',
  '::ffff:10.1.2.3',
  '64:ff9b::a01:203',
  '2002:a01:203::',
  'fd00::1',
  'fe80::1',
])('%s is never dialled, as a literal or behind a name', async (address) => {
  const { fetch, dialled } = client(() => [PUBLIC, address]);
  const literal = address.includes(':') ? `[${address}]` : address;
  await expect(fetch(`https://${literal}/`)).rejects.toThrow('no public address');
  await expect(fetch('https://idp.example/')).rejects.toThrow('no public address');
  expect(dialled).toEqual([]);
});

test.each(['http://idp.example/', 'https://0x0a010203/', 'data:,hello', 'file:///', 'idp.example'])(
  '%s is refused before any connection',
  async (url) => {
    const { fetch, dialled } = client(() => [PUBLIC]);
    await expect(fetch(url)).rejects.toBeInstanceOf(OutboundFailure);
    expect(dialled).toEqual([]);
  },
);

test('a name that turns private is caught at its next connection', async () => {
  const answers = [[PUBLIC], ['10.1.2.3']];
  const { fetch, dialled } = client(() => answers.shift()!);
  await fetch('https://idp.example/');
  await expect(fetch('https://idp.example:8443/')).rejects.toThrow('no public address');
  expect(dialled).toEqual([PUBLIC]);
});

test('an address that cannot be reached gives way to the next', async () => {
  const { fetch, dialled } = client(() => ['2606:2800::1', PUBLIC]);
  expect((await fetch('https://idp.example/')).status).toBe(200);
  expect(dialled).toEqual(['2606:2800::1', PUBLIC]);
});

test("the operator's private hosts are the only exception", async () => {
  const { fetch, dialled } = client(() => ['10.1.2.3'], ['IdP.internal', 'other.internal:8443']);
  await fetch('http://idp.internal:8080/');
  await fetch('https://other.internal:8443/');
  await expect(fetch('https://other.internal/')).rejects.toThrow('FLEETLESS_PRIVATE_HOSTS');
  await expect(fetch('https://sub.idp.internal/')).rejects.toThrow('FLEETLESS_PRIVATE_HOSTS');
  expect(dialled).toHaveLength(2);
});

test('a redirect, a body that inflates past the cap and one that never ends each fail with their cause', async () => {
  const { fetch } = client(() => [PUBLIC]);
  await expect(fetch('https://idp.example/moved')).rejects.toThrow('redirect');
  await expect(fetch('https://idp.example/zeros')).rejects.toThrow('more than 512 KiB');
  await expect(fetch('https://idp.example/stalled', { signal: AbortSignal.timeout(50) })).rejects.toThrow('in time');
});

test('the real network reaches a private host that the operator listed', async () => {
  const outbound = createOutbound([`127.0.0.1:${port}`]);
  onTestFinished(() => outbound.close());
  expect((await outbound.fetch(`http://127.0.0.1:${port}/`)).status).toBe(200);
});
