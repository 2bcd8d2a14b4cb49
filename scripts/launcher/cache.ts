import { existsSync, mkdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';

export const IS_ROOT = process.getuid?.() === 0;

// Root's is outside its home, which the user that PostgreSQL runs as cannot enter.
const DEFAULT_CACHE = join(
  IS_ROOT ? '/var/cache' : process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'fleetless',
);
export const CACHE = resolve(process.env.FLEETLESS_CACHE_DIR || DEFAULT_CACHE);
const LOCK = join(CACHE, 'set-up.lock');

interface Step {
  stamp: string;
  state?: string;
  doing: string;
}

/**
 * Does a step of the set-up unless its stamp file says that it was finished for this `state`.
 * Commands that start together take turns, and the later one finds the work done.
 */
export async function ensure({ stamp, state = '', doing }: Step, work: () => Promise<void>): Promise<void> {
  const isDone = (): boolean => existsSync(stamp) && readFileSync(stamp, 'utf8') === state;
  if (isDone()) return;

  // What root installs, PostgreSQL's user must be able to run.
  const umask = process.umask(0o022);
  await lock();
  try {
    if (isDone()) return;
    console.error(`fleetless: ${doing} ...`);
    rmSync(stamp, { force: true });
    await work();
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, state);
  } finally {
    rmSync(LOCK, { force: true });
    process.umask(umask);
  }
}

async function lock(): Promise<void> {
  for (let tries = 0; !tryLock(); tries++) {
    if (tries === 4) console.error(`fleetless: Waiting for another set-up to finish. If there is none, delete ${LOCK}`);
    await setTimeout(250);
  }
}

// The lock is a link to its holder's process id, because a link is made whole or not at all.
function tryLock(): boolean {
  try {
    mkdirSync(CACHE, { recursive: true });
    symlinkSync(String(process.pid), LOCK);
    return true;
  } catch (cause) {
    const { code, syscall } = systemError(cause);
    if (code !== 'EEXIST' || syscall !== 'symlink') {
      throw new Error(`Cannot write to ${CACHE} (${code}). Set FLEETLESS_CACHE_DIR to another folder.`, {
        cause,
      });
    }
    if (holderIsDead()) rmSync(LOCK, { force: true });
    return false;
  }
}

function holderIsDead(): boolean {
  try {
    const holder = Number(readlinkSync(LOCK));
    // A container that is started again hands out the same ids.
    return holder === process.pid || !process.kill(holder, 0);
  } catch (error) {
    return systemError(error).code === 'ESRCH';
  }
}

function systemError(error: unknown): Partial<NodeJS.ErrnoException> {
  return Error.isError(error) ? error : {};
}
