import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import getPort from 'get-port';
import { comesTrue } from './patience.ts';

const LINES_KEPT = 10;

interface ServiceOptions {
  name: string;
  command: [program: string, ...args: string[]];
  env?: NodeJS.ProcessEnv;
  isReady(): Promise<unknown>;
  onLine?(line: string): void;
  /** It ended, and we had not told it to. */
  onCrash(evidence: string): void;
}

/** A process that can be ended and started again, on the same ports. */
export interface Service extends AsyncDisposable {
  start(): Promise<void>;
  end(signal: NodeJS.Signals): Promise<void>;
}

/** Below the ports of outgoing connections, one of which might take it while its service is down. */
export function lastingPort(): Promise<number> {
  return getPort({ port: Array.from({ length: 20 }, () => randomInt(10_000, 32_000)) });
}

export function defineService(options: ServiceOptions): Service {
  const { name, command, env } = options;
  const [program, ...args] = command;
  let end: Service['end'] = async () => {};

  async function start(): Promise<void> {
    const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
    let lastLines: string[] = [];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        lastLines = [...lastLines.slice(1 - LINES_KEPT), line];
        options.onLine?.(line);
      });
    }
    let closed = false;
    const closing = once(child, 'close').then(([code]) => {
      closed = true;
      if (!child.killed) options.onCrash(`${name} ended by itself with ${code}:\n${lastLines.join('\n')}`);
    });
    end = async (signal) => {
      child.kill(signal);
      if (!(await comesTrue(async () => closed))) options.onCrash(`${name} ignored ${signal}.`);
      child.kill('SIGKILL');
      await closing;
    };

    const settled = await comesTrue(async () => closed || options.isReady());
    if (closed || !settled) throw new Error(`${name} did not start:\n${lastLines.join('\n')}`);
  }

  return { start, end: (signal) => end(signal), [Symbol.asyncDispose]: () => end('SIGKILL') };
}
