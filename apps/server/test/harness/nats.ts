import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type TestContext, vi } from 'vitest';
import { requireProgram } from './programs.ts';
import { freePort } from './world.ts';

/** A real nats-server on loopback. `start` brings it back on the same port after `stop`. */
export async function startNats(context: Pick<TestContext, 'skip'>, ...flags: string[]) {
  const program = requireProgram(context, 'nats-server');
  const port = await freePort();
  let child: ChildProcess;

  async function start() {
    let log = '';
    child = spawn(program, ['-a', '127.0.0.1', '-p', String(port), ...flags]);
    child.stderr!.on('data', (chunk) => (log += chunk));
    await vi.waitUntil(() => log.includes('Server is ready'), { timeout: 30_000 });
  }
  async function stop() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }

  await start();
  return { url: `nats://127.0.0.1:${port}`, start, stop, [Symbol.asyncDispose]: stop };
}
