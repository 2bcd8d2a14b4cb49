// The process that capped-world.ts starts. It is sent its settings, and answers with its routes once it listens.
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isMainThread, Worker } from 'node:worker_threads';
import type { FastifyInstance } from 'fastify';

const MAX_RESIDENT_MIB = 640;

/** The cap on the heap knows nothing of Buffers or native code. This thread goes on looking while the main one is busy. */
function watchMemory() {
  setInterval(() => {
    if (process.memoryUsage.rss() <= MAX_RESIDENT_MIB * 2 ** 20) return;
    writeSync(2, `The server took more than ${MAX_RESIDENT_MIB} MiB of memory.\n`);
    process.kill(process.pid, 'SIGKILL');
  }, 25);
}

async function serve() {
  new Worker(import.meta.filename).unref();
  process.on('disconnect', () => process.exit());
  const [settings] = await once(process, 'message');

  const routes: string[] = [];
  subscribe('fastify.initialization', (message) => {
    (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ method, url }) => {
      routes.push(...[method].flat().map((one) => `${one} ${url}`));
    });
  });

  // Hundreds of passwords at the real cost would take most of the time, and what they hold makes no difference to it.
  const argon2 = createRequire(import.meta.url)('argon2');
  const { hash } = argon2;
  argon2.hash = (password: string, options: object) => hash(password, { ...options, memoryCost: 64, timeCost: 1 });

  const { pino } = await import('pino');
  const { startServer } = await import('../../src/server.ts');
  const { SEALED } = await import('../harness/sealed.ts');
  // The log and the answers share a channel, so an answer comes after all that was logged before it.
  const log = pino({ level: 'warn' }, { write: (line) => process.send!({ line }) });
  await startServer(settings, { log, ...SEALED });
  process.on('message', () => process.send!({ alive: true }));
  process.send!({ routes });
}

if (isMainThread) await serve();
else watchMemory();
