import { createReadStream, existsSync } from 'node:fs';
import { mkdtempDisposable, rename, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type Dumped, dumpDatabase } from '@fleetless/db/backup';
import { hasCluster } from '@fleetless/db/embedded';
import { type Blobs, openBlobs } from '@fleetless/platform/assets';
import { counted, openVault } from '@fleetless/platform/runtime';
import { ENTRY, type Entry, type Manifest, sha256Of, textEntry, writeArchive } from '../backup/archive.ts';
import { createLog } from '../log.ts';
import { parseSettings } from '../settings.ts';
import { openStorage } from '../storage.ts';
import { VERSION } from '../version.ts';

export async function backup(name: string): Promise<void> {
  const file = resolve(name);
  requireNew(file);
  const given = parseSettings(process.env);
  if (!given.databaseUrl && !hasCluster(given.dataDir))
    throw new Error(`There is no data in ${given.dataDir}. Set FLEETLESS_DATA_DIR or DATABASE_URL as for the server.`);

  await using storage = await openStorage(given, 'command');
  const { settings } = storage;
  // Made aside and moved into place, so that a file of this name is always a whole backup.
  await using work = await mkdtempDisposable(`${file}.partial-`);
  const dump = join(work.path, ENTRY.dump);
  const dumped = await dumpDatabase(settings.databaseUrl, dump);
  // With a wrong secret in it, the backup would be found useless only when it is needed.
  await openVault(settings.secret, { keepSecret: async (kept) => dumped.sealed.get(kept) ?? '' });

  using closing = new DisposableStack();
  const blobs = closing.adopt(await openBlobs(settings, createLog(process.stderr, 'warn')), (open) => open.close());
  const archive = join(work.path, 'archive');
  await writeArchive(archive, entries(settings.secret, dump, dumped, blobs));
  requireNew(file);
  await rename(archive, file);

  console.log(`Backed up the database, ${counted(dumped.blobs.length, 'asset file')} and the secret to ${file}.`);
  console.log('It is not encrypted. Keep it as safe as the server itself.');
}

function requireNew(file: string): void {
  if (existsSync(file)) throw new Error(`${file} exists, and a backup overwrites nothing. Name a new file.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}. Make it, or name another.`);
}

async function* entries(secret: string, dump: string, dumped: Dumped, blobs: Blobs): AsyncGenerator<Entry> {
  const manifest: Manifest = {
    version: VERSION,
    created_at: new Date().toISOString(),
    migrations: dumped.migrations,
    dump_sha256: await sha256Of(dump),
    assets: dumped.blobs.length,
  };
  yield textEntry(ENTRY.manifest, JSON.stringify(manifest, null, 2));
  yield textEntry(ENTRY.secret, secret);
  yield { name: ENTRY.dump, size: (await stat(dump)).size, bytes: createReadStream(dump) };

  // An asset that is deleted meanwhile keeps its bytes for a day.
  for (const { key, size } of dumped.blobs) {
    const bytes = await blobs.read(key).catch((cause: Error) => {
      const advice = 'Set FLEETLESS_DATA_DIR, S3_URL and AWS_* as for the server.';
      throw new Error(`The asset ${key} cannot be read, so no backup was made. ${advice} ${cause.message}`, { cause });
    });
    yield { name: ENTRY.assets + key, size, bytes };
  }
}
