import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { s3Store } from './s3.ts';

const FILE = import.meta.filename;

/** A store on loopback that gives these answers in turn. */
async function storeAnswering(...answers: (number | 'hang up' | readonly [status: number, code: string])[]) {
  const bodies: string[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const answer = answers[bodies.push(body) - 1];
      if (typeof answer === 'object')
        return response.writeHead(answer[0]).end(`<Error><Code>${answer[1]}</Code></Error>`);
      return typeof answer === 'number' ? response.writeHead(answer).end() : response.destroy();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  // A server on a port has this kind of address.
  const { port } = server.address() as AddressInfo;

  vi.stubEnv('AWS_ACCESS_KEY_ID', 'test');
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'test');
  // As Compose writes a variable that is not set.
  vi.stubEnv('AWS_REGION', '');
  const store = s3Store(`http://127.0.0.1:${port}/assets`, pino({ level: 'silent' }));
  onTestFinished(() => {
    store.close();
    server.close();
    vi.unstubAllEnvs();
  });
  return { store, bodies };
}

test('a file is sent again, whole, when the store stumbles', async () => {
  const { store, bodies } = await storeAnswering(503, 'hang up', 200);
  await store.put('key', FILE);
  expect(bodies).toEqual(Array(3).fill(await readFile(FILE, 'utf8')));
});

test('a file is sent again when the store timed out or asks for less, though neither is a 5xx', async () => {
  const { store, bodies } = await storeAnswering([400, 'RequestTimeout'], 429, 200);
  await store.put('key', FILE);
  expect(bodies).toHaveLength(3);
});

test('removing succeeds where the key is missing, but not where the bucket is', async () => {
  const { store } = await storeAnswering([404, 'NoSuchKey'], [404, 'NoSuchBucket']);
  await store.remove('key');
  await expect(store.remove('key')).rejects.toMatchObject({ code: 'unavailable' });
});

test.for([
  ['refuses it', [403]],
  ['keeps failing', [500, 500, 500]],
] as const)('a file is given up when the store %s', async ([, answers]) => {
  const { store, bodies } = await storeAnswering(...answers, 200);
  await expect(store.put('key', FILE)).rejects.toMatchObject({ code: 'unavailable' });
  expect(bodies).toHaveLength(answers.length);
});

test('the client itself tries a read or a removal again', async () => {
  const { store, bodies } = await storeAnswering(503, 200, 503, 204);
  expect(await text(await store.read('key'))).toBe('');
  await store.remove('key');
  expect(bodies).toHaveLength(4);
});
