import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { MINUTE_MS } from '@fleetless/platform/runtime';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesOnDisk, robotWithFiles, uploadHeaders } from './assets/files.ts';
import { useWorld } from './harness/world.ts';

// The server looks at its connections on a timer, which these tests fire.
const timers = vi.spyOn(globalThis, 'setInterval');
const world = await useWorld();
const sweep = timers.mock.calls.findLast(([, ms]) => ms === 1000)![0];
timers.mockRestore();
const org = await world.org();

function pass(ms: number) {
  sweep();
  world.clock.advance(ms);
  sweep();
}

/** For polling: lets minutes pass before each look. */
const minutesLater = (read: () => unknown) => () => {
  pass(3 * MINUTE_MS);
  return read();
};

async function beginUpload(size: number) {
  const { path } = await robotWithFiles(world, org);
  const headers = { ...org.api.credentials, ...uploadHeaders('a.stl'), 'content-length': size };
  return request(`${world.url}${path}/assets`, { method: 'POST', headers, agent: false }).on('error', () => undefined);
}

test('a download that is not read lets go of its file', async () => {
  const robot = await robotWithFiles(world, org, { 'large.stl': Buffer.alloc(32 * 2 ** 20) });
  const { blobs } = world.platform.assets;
  const lend = blobs.lend.bind(blobs);
  let released = false;
  const watched = vi.spyOn(blobs, 'lend').mockImplementation(async (...asked) => {
    const chunks = await lend(...asked);
    return (async function* () {
      try {
        yield* chunks;
      } finally {
        released = true;
      }
    })();
  });
  onTestFinished(() => watched.mockRestore());

  const [response] = await once(request(await robot.linkTo('large.stl'), { agent: false }).end(), 'response');
  expect(released).toBe(false);
  await expect.poll(minutesLater(() => released)).toBe(true);
  await expect((response as IncomingMessage).toArray()).rejects.toThrow('aborted');
});

test('an upload that only trickles is ended, and leaves nothing', async () => {
  const upload = await beginUpload(1_000_000);
  const before = await filesOnDisk(world);
  upload.write('the beginning');
  await expect.poll(() => filesOnDisk(world)).toHaveLength(before.length + 1);
  function trickle() {
    upload.write('.');
    return filesOnDisk(world);
  }
  await expect.poll(minutesLater(trickle)).toEqual(before);
});

test.each(['/mcp', '/api/robots', '/login', '/nowhere'])('a body for %s that never ends is given up', async (path) => {
  const socket = connect(world.settings.port, '127.0.0.1').on('error', () => undefined);
  socket.write(
    `POST ${path} HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: 9999\r\n\r\n{`,
  );
  await expect.poll(minutesLater(() => socket.resume().closed)).toBe(true);
});

test('an upload on a slow link may take as long as it needs', async () => {
  const piece = Buffer.alloc(200 * 1024);
  const upload = await beginUpload(5 * piece.length);
  const answer = once(upload, 'response');
  const received = async () => {
    const scratch = (await filesOnDisk(world)).find((path) => path.includes('incoming'));
    return scratch && (await stat(scratch)).size;
  };
  for (let sent = 1; sent < 5; sent++) {
    upload.write(piece);
    await expect.poll(received).toBe(sent * piece.length);
    pass(MINUTE_MS / 2);
  }
  upload.end(piece);
  expect(await json((await answer)[0])).toMatchObject({ size_bytes: 5 * piece.length });
});
