import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { attachCluster, startCluster } from '@fleetless/db/embedded';
import { newSecret } from '@fleetless/platform/runtime';
import type { ServerSettings, Settings } from './settings.ts';

export interface Storage extends AsyncDisposable {
  settings: ServerSettings;
}

/** Completes the settings from the data folder: its private PostgreSQL, unless DATABASE_URL names one, and its secret. */
export async function openStorage(settings: Settings, role: 'server' | 'command'): Promise<Storage> {
  const { databaseUrl, secret, dataDir } = settings;
  if (databaseUrl && secret)
    return { settings: { ...settings, databaseUrl, secret }, async [Symbol.asyncDispose]() {} };

  const cluster = await (role === 'server' ? startCluster(dataDir) : attachCluster(dataDir));
  try {
    return {
      settings: {
        ...settings,
        databaseUrl: cluster.url,
        secret: secret ?? (await keptSecret(join(dataDir, 'secret'))),
      },
      [Symbol.asyncDispose]: () => cluster.stop(),
    };
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}

async function keptSecret(path: string): Promise<string> {
  if (!existsSync(path)) await writeFile(path, newSecret().secret, { mode: 0o600, flag: 'wx', flush: true });
  return (await readFile(path, 'utf8')).trim();
}
