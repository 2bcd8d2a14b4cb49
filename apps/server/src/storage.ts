import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { attachCluster, startCluster } from '@fleetless/db/embedded';
import { newSecret } from '@fleetless/platform/runtime';
import type { ServerSettings, Settings } from './settings.ts';

export interface Storage extends AsyncDisposable {
  settings: ServerSettings;
}

type Role = 'server' | 'command';

/** Completes the settings from the data folder, with its PostgreSQL and its secret. */
export async function openStorage(settings: Settings, role: Role): Promise<Storage> {
  await using opening = new AsyncDisposableStack();
  const { url: databaseUrl } = opening.use(await openPostgres(settings, role));
  const secret = settings.secret ?? (await keptSecret(settings.dataDir, newSecret().secret));
  const opened = opening.move();
  return { settings: { ...settings, databaseUrl, secret }, [Symbol.asyncDispose]: () => opened.disposeAsync() };
}

/** The data folder's private PostgreSQL, unless DATABASE_URL names one. */
export async function openPostgres(
  { databaseUrl, dataDir }: Settings,
  role: Role,
): Promise<AsyncDisposable & { url: string }> {
  if (databaseUrl) return { url: databaseUrl, async [Symbol.asyncDispose]() {} };
  const cluster = await (role === 'server' ? startCluster(dataDir) : attachCluster(dataDir));
  return { url: cluster.url, [Symbol.asyncDispose]: () => cluster.stop() };
}

export async function keptSecret(dataDir: string, ifNew: string): Promise<string> {
  const path = join(dataDir, 'secret');
  if (!existsSync(path)) await writeFile(path, ifNew, { mode: 0o600, flag: 'wx', flush: true });
  return (await readFile(path, 'utf8')).trim();
}
