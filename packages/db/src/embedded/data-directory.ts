import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { lchown, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { findPrograms, type Programs, runProgram } from './programs.ts';

export const SUPERUSER = 'fleetless';
const PASSWORD_FILE = 'password';

export interface DataDirectory {
  folder: string;
  path: string;
  password: string;
  programs: Programs;
  durable: boolean;
}

export function hasCluster(folder: string): boolean {
  return existsSync(resolve(folder, 'postgres'));
}

/** Opens PostgreSQL's own directory inside our data folder, and makes it the first time. */
export async function openDataDirectory(folder: string, durable: boolean): Promise<DataDirectory> {
  const path = resolve(folder, 'postgres');
  if (!hasCluster(folder)) await create(path, durable);

  const major = Number(await readFile(join(path, 'PG_VERSION'), 'utf8'));
  const programs = await findPrograms(major);
  if (!programs) {
    throw new Error(
      `The data in ${folder} was made by PostgreSQL ${major}, which is no longer on this machine. ` +
        `Nothing was changed. Install it again (the package postgresql-${major} on Debian and Ubuntu, ` +
        `postgresql@${major} in Homebrew, postgresql=${major} on conda-forge) and put its bin folder on PATH.`,
    );
  }
  await handOver(path, programs);
  return { folder, path, programs, durable, password: await readFile(join(path, PASSWORD_FILE), 'utf8') };
}

/** Builds the directory aside and moves it into place, so that a crash leaves either all of it or none. */
async function create(path: string, durable: boolean): Promise<void> {
  const programs = await findPrograms();
  if (!programs) throw new Error('PostgreSQL 15 or later is not on PATH. Install it, or set DATABASE_URL.');

  await mkdir(resolve(path, '..'), { recursive: true, mode: 0o700 });
  const staging = await mkdtemp(`${path}-new-`);
  try {
    await writeFile(join(staging, PASSWORD_FILE), randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    await handOver(staging, programs);
    const { ok, errors } = await runProgram(programs, 'initdb', staging, (reach) => [
      `--pgdata=${join(reach, 'data')}`,
      `--pwfile=${join(reach, PASSWORD_FILE)}`,
      `--username=${SUPERUSER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      // Byte order keeps indexes valid when the system's locales change. Case still folds beyond ASCII.
      '--locale=C',
      `--lc-ctype=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
      ...(durable ? [] : ['--no-sync']),
    ]);
    if (!ok) throw new Error(`PostgreSQL could not make ${path}: ${errors}`);

    await rename(join(staging, PASSWORD_FILE), join(staging, 'data', PASSWORD_FILE));
    await rename(join(staging, 'data'), path).catch((error: unknown) => {
      // Another process may have made it meanwhile, and theirs is as good.
      if (!existsSync(path)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Gives a directory to the user that PostgreSQL runs as. A copy that root made of it belongs to root. */
async function handOver(path: string, { user }: Programs): Promise<void> {
  if (!user || (await stat(path)).uid === user.uid) return;
  for (const entry of await readdir(path, { recursive: true })) await lchown(join(path, entry), user.uid, user.gid);
  await lchown(path, user.uid, user.gid);
}
