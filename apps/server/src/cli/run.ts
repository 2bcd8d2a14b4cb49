import { openPlatform, type Platform } from '@fleetless/platform';
import { createLog } from '../log.ts';
import { type Purpose, parseSettings, type ServerSettings } from '../settings.ts';
import { openStorage } from '../storage.ts';

/** Runs one of the operator's commands, beside a running server or without one. */
export async function withPlatform<T>(work: (platform: Platform, settings: ServerSettings) => Promise<T>): Promise<T> {
  await using storage = await openStorage(parseSettings(process.env), 'command');
  const platform = await openPlatform({
    settings: storage.settings,
    log: createLog(process.stderr, 'warn'),
    role: 'command',
  });
  try {
    await purposeOf(platform, 'real');
    return await work(platform, storage.settings);
  } finally {
    await platform.close();
  }
}

/** What this database was first opened for. */
function purposeOf({ vault }: Platform, ifNew: Purpose): Promise<string> {
  return vault.keep('purpose', () => ifNew);
}

export async function requirePurpose(platform: Platform, purpose: Purpose): Promise<void> {
  if ((await purposeOf(platform, purpose)) === purpose) return;
  const other =
    purpose === 'demo' ? 'real data, which the demo leaves alone' : "the demo's data, whose accounts are no secret";
  throw new Error(`This data folder or database holds ${other}. Set FLEETLESS_DATA_DIR or DATABASE_URL to another.`);
}
