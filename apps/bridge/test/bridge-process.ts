import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));

/** The `fleetless-bridge` command, in a process of its own. */
export function bridgeProcess(url: string, token: string, ...args: string[]) {
  const child = spawn(process.execPath, [MAIN, ...args], { env: { FLEETLESS_CLOUD_URL: url, FLEETLESS_TOKEN: token } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exited: once(child, 'close').then(([code]) => ({ code, output })) };
}
