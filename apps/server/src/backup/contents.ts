import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Blobs } from '@fleetless/platform/assets';
import { ENTRY, type Entry, type Manifest, manifestSchema, readArchive, sha256Of } from './archive.ts';

/** A backup being read. Its dump comes first, then its assets; each is checked against its digest. */
export interface Contents extends AsyncDisposable {
  manifest: Manifest;
  secret: string;
  saveDump(path: string): Promise<void>;
  saveAssets(blobs: Blobs): Promise<void>;
}

// An org's id and the content's SHA-256. Nothing else may become a path.
const ASSET = new RegExp(`^${ENTRY.assets}([0-9a-f-]{36}/([0-9a-f]{64}))$`);

function unstorable(cause: Error): never {
  const advice = 'Check FLEETLESS_DATA_DIR, or S3_URL and AWS_*, and restore again.';
  throw new Error(`An asset cannot be stored, so the database was not restored. ${advice} ${cause.message}`, { cause });
}

export async function openBackup(file: string): Promise<Contents> {
  const entries = readArchive(file);

  function unreadable(cause: unknown): never {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${file} cannot be read as a whole Fleetless backup, so nothing was restored: ${why}`, { cause });
  }

  async function next(start: string): Promise<Entry> {
    const { value } = await entries.next().catch(unreadable);
    return value?.name.startsWith(start) ? value : unreadable(`it lacks ${start}`);
  }

  async function save({ name, bytes }: Entry, path: string, sha256: string): Promise<void> {
    await pipeline(bytes, createWriteStream(path, { mode: 0o600 })).catch(unreadable);
    if ((await sha256Of(path)) !== sha256) unreadable(`${name} is damaged`);
  }

  const nextText = async (name: string): Promise<string> =>
    text(Readable.from((await next(name)).bytes)).catch(unreadable);
  const manifest = manifestSchema.parse(JSON.parse(await nextText(ENTRY.manifest)));
  return {
    manifest,
    secret: await nextText(ENTRY.secret),
    saveDump: async (path) => save(await next(ENTRY.dump), path, manifest.dump_sha256),
    async saveAssets(blobs) {
      for (let saved = 0; saved < manifest.assets; saved++) {
        const entry = await next(ENTRY.assets);
        const [, key = '', sha256 = ''] = ASSET.exec(entry.name) ?? unreadable('an asset has a foreign name');
        await using scratch = await blobs.scratch();
        await save(entry, scratch.path, sha256);
        await blobs.put(key, scratch.path).catch(unstorable);
      }
    },
    async [Symbol.asyncDispose]() {
      await entries.return(undefined);
    },
  };
}
