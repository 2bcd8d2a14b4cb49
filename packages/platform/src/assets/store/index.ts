import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { DAY_MS, newId, type PlatformSettings } from '../../runtime/index.ts';
import type { BlobStore } from './blob-store.ts';
import { fileStore } from './files.ts';

export type { ByteRange } from './blob-store.ts';

export interface Blobs extends BlobStore {
  /** A path from which `put` can take a file. Whatever is left there is removed on disposal. */
  scratch(): Promise<AsyncDisposable & { path: string }>;
}

export async function openBlobs(
  { dataDir, s3Url }: Pick<PlatformSettings, 'dataDir' | 's3Url'>,
  log: Logger,
): Promise<Blobs> {
  const folder = join(dataDir, 'assets');
  const incoming = join(folder, 'incoming');
  await removeAbandoned(incoming);
  return {
    ...(s3Url ? (await import('./s3.ts')).s3Store(s3Url, log) : fileStore(folder)),
    async scratch() {
      await mkdir(incoming, { recursive: true, mode: 0o700 });
      const path = join(incoming, newId());
      return { path, [Symbol.asyncDispose]: () => rm(path, { force: true }) };
    },
  };
}

/** What a killed server left. Newer files may belong to a server that runs beside this process. */
async function removeAbandoned(incoming: string): Promise<void> {
  for (const name of await readdir(incoming).catch(() => [])) {
    const file = await stat(join(incoming, name)).catch(() => undefined);
    if (file && file.mtimeMs < Date.now() - DAY_MS) await rm(join(incoming, name), { force: true });
  }
}
