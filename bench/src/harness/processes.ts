import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export interface Program extends AsyncDisposable {
  pid: number;
  /** Writes a line to the program and gives the line that it answers with. */
  ask(line: string): Promise<string>;
  kill(): Promise<void>;
}

/** Runs a file under bench/src, or one given by its whole path, until it prints a line that matches `ready`. */
export async function startProgram(
  file: string,
  args: string[],
  { env = {}, ready = /^ready/ } = {},
): Promise<Program> {
  const path = file.startsWith('/') ? file : join(import.meta.dirname, '..', file);
  const child = spawn(process.execPath, [path, ...args], {
    env: { ...process.env, NODE_ENV: 'production', ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout });
  lines.on('line', (line) => /"level":[56]0/.test(line) && console.error(line));

  const lineLike = (pattern: RegExp): Promise<string> =>
    new Promise((resolve, reject) => {
      lines.on('line', function look(line) {
        if (!pattern.test(line)) return;
        lines.off('line', look);
        resolve(line);
      });
      void exited.then(() => reject(new Error(`${file} ended early.`)));
    });
  const end = async (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    await exited;
  };

  await lineLike(ready);
  return {
    pid: child.pid ?? 0,
    ask(line) {
      child.stdin.write(`${line}\n`);
      return lineLike(/./);
    },
    kill: () => end('SIGKILL'),
    [Symbol.asyncDispose]: () => end('SIGTERM'),
  };
}

const MS_PER_TICK = 10;

function statOf(pid: number | string): number[] {
  // proc(5): the fields after the command's name, from the state on.
  return readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
}

/** The CPU time of a process and its children, living or ended. */
export function cpuMs(pid: number): number {
  let ticks = 0;
  for (const entry of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const stat = statOf(entry);
      if (Number(entry) === pid || stat[1] === pid) ticks += stat.slice(11, 15).reduce((sum, part) => sum + part);
    } catch {
      // It ended meanwhile, and now counts with its parent.
    }
  }
  return ticks * MS_PER_TICK;
}

export function memoryMiB(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}
