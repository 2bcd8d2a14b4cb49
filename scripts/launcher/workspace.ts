// Makes a checkout ready to run. Each step is done again when a file that it reads has changed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ensure } from './cache.ts';
import { setUpWith } from './processes.ts';

export const ROOT = join(import.meta.dirname, '../..');
const NOT_SOURCE = new Set(['node_modules', 'dist', '.turbo']);
const LOCKFILE = 'pnpm-lock.yaml';

export function installDependencies(): Promise<void> {
  return step({
    doing: 'Installing dependencies',
    reads: [LOCKFILE, 'pnpm-workspace.yaml'],
    writes: 'node_modules',
    pnpm: ['install', '--frozen-lockfile'],
  });
}

export function generateClient(): Promise<void> {
  return step({
    doing: 'Generating the database client',
    reads: [LOCKFILE, 'prisma/schema'],
    writes: 'packages/db/src/generated',
    pnpm: ['--filter', '@fleetless/db', 'run', 'generate'],
  });
}

export function buildConsole(): Promise<void> {
  return step({
    doing: 'Building the console',
    reads: [LOCKFILE, 'apps/console', 'packages/contracts'],
    writes: 'apps/console/dist',
    pnpm: ['--filter', '@fleetless/console', 'run', '--if-present', 'build'],
  });
}

/** The stamp lies in what the step writes, so deleting that is enough to have it made again. */
function step({
  doing,
  reads,
  writes,
  pnpm,
}: {
  doing: string;
  reads: string[];
  writes: string;
  pnpm: string[];
}): Promise<void> {
  const hash = createHash('sha256');
  for (const file of reads.flatMap(filesOf)) hash.update(file).update(readFileSync(join(ROOT, file)));

  // CI keeps pnpm from asking questions. NODE_ENV=production would leave out the tools that build.
  const env = { ...process.env, CI: 'true', NODE_ENV: undefined };
  return ensure({ stamp: join(ROOT, writes, '.made-from'), state: hash.digest('hex'), doing }, () =>
    setUpWith('pnpm', pnpm, { cwd: ROOT, env }),
  );
}

function filesOf(path: string): string[] {
  const absolute = join(ROOT, path);
  if (!existsSync(absolute)) return [];
  if (statSync(absolute).isFile()) return [path];
  return readdirSync(absolute)
    .filter((name) => !NOT_SOURCE.has(name))
    .flatMap((name) => filesOf(join(path, name)));
}
