import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort } from '../harness/world.ts';

const ROOT = join(import.meta.dirname, '../../../..');
const SOURCES = { fleetless: 'apps/server/src/cli/main.ts', 'fleetless-bridge': 'apps/bridge/src/main.ts' };
const STOP_WITH_PARENT = join(ROOT, 'scripts/launcher/stop-with-parent.ts');

export type Variables = Record<string, string>;

/** One of our commands as a process: from the source, or from the folder that FLEETLESS_TEST_INSTALLED names. */
export function startCommand(name: keyof typeof SOURCES, args: string[], variables: Variables) {
  const { FLEETLESS_TEST_INSTALLED: installed, FLEETLESS_CACHE_DIR, PATH, HOME, NODE_COMPILE_CACHE } = process.env;
  const [program, ...before] = installed
    ? [join(installed, name)]
    : [process.execPath, '--import', STOP_WITH_PARENT, join(ROOT, SOURCES[name])];
  const env = { FLEETLESS_CACHE_DIR, PATH, HOME, NODE_COMPILE_CACHE, ...variables };
  // In a group of its own, so that `kill` gets the launcher and the command alike.
  const child = spawn(program, [...before, ...args], { env, cwd: tmpdir(), detached: true });

  let output = '';
  let running = true;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const ended = once(child, 'close').then(([code]) => {
    running = false;
    return { code, output };
  });

  function stop() {
    child.kill('SIGTERM');
    return ended;
  }

  return {
    ended,
    stop,
    output: () => output,
    kill() {
      process.kill(-child.pid!, 'SIGKILL');
      return ended;
    },
    async printed(text: string) {
      await vi.waitUntil(() => output.includes(text) || !running, { timeout: 100_000 });
      if (!output.includes(text)) throw new Error(`${name} ended without "${text}":\n${output}`);
    },
    async [Symbol.asyncDispose]() {
      await stop();
    },
  };
}

export function runCommand(args: string[], variables: Variables) {
  return startCommand('fleetless', args, variables).ended;
}

/** Resolves once the server listens. */
export async function startServerProcess(command: 'serve' | 'demo', variables: Variables) {
  const port = variables.FLEETLESS_PORT ?? String(await freePort());
  const started = startCommand('fleetless', [command], { ...variables, FLEETLESS_PORT: port });
  await started.printed('Fleetless is running.');
  return { ...started, port, url: `http://localhost:${port}` };
}

export async function temporaryFolder() {
  const path = await mkdtemp(join(tmpdir(), 'fleetless test-'));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
}
