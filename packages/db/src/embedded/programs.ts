import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open, realpath } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

const execute = promisify(execFile);
const OLDEST_MAJOR = 15;

/** Where PostgreSQL's programs are, and whom they run as if we are root, which they refuse to be. */
export interface Programs {
  bin: string;
  user: { uid: number; gid: number } | undefined;
}

/** The first PostgreSQL on PATH that its user can run and is of this major or, with none given, new enough. */
export async function findPrograms(major?: number): Promise<Programs | undefined> {
  const user = await unprivilegedUser();
  for (const folder of process.env.PATH?.split(delimiter) ?? []) {
    const control = await realpath(join(folder, 'pg_ctl')).catch(() => undefined);
    if (!control) continue;
    const found = await majorOf(control, user);
    if (major ? found === major : found >= OLDEST_MAJOR) return { bin: dirname(control), user };
  }
  return undefined;
}

export async function majorOf(program: string, user: Programs['user']): Promise<number> {
  const { stdout } = await execute(program, ['--version'], { ...user }).catch(() => ({ stdout: '' }));
  return Number(/\d+/.exec(stdout)?.[0]);
}

async function unprivilegedUser(): Promise<Programs['user']> {
  if (process.getuid?.() !== 0) return undefined;
  return idsOf('postgres').catch(() => idsOf('nobody'));
}

async function idsOf(name: string): Promise<{ uid: number; gid: number }> {
  const [user, group] = await Promise.all([execute('id', ['-u', name]), execute('id', ['-g', name])]);
  return { uid: Number(user.stdout), gid: Number(group.stdout) };
}

/**
 * Runs one of the programs on a folder. `argumentsFor` is given the path by which the program reaches that folder:
 * the unprivileged user may not be let through its parents (root's home, say), so it gets the folder already open.
 */
export async function runProgram(
  { bin, user }: Programs,
  name: 'initdb' | 'pg_ctl',
  folder: string,
  argumentsFor: (path: string) => string[],
): Promise<{ ok: boolean; errors: string }> {
  await using opened = await open(folder);
  const path = user && process.platform === 'linux' ? '/proc/self/fd/3' : folder;
  const child = spawn(join(bin, name), argumentsFor(path), {
    ...user,
    cwd: '/',
    // None of our secrets, and none of the caller's PG* settings.
    env: { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, LC_ALL: 'C' },
    stdio: ['ignore', 'ignore', 'pipe', opened.fd],
  });
  const [errors] = await Promise.all([child.stderr ? text(child.stderr) : '', once(child, 'exit')]);
  return { ok: child.exitCode === 0, errors: errors.trim() };
}
