import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BlobStore } from './blob-store.ts';

// Four times Node's own, which takes a quarter of the reads for a large mesh.
const CHUNK_BYTES = 256 * 1024;

/** The files that it is given must be on the same file system as `folder`. */
export function fileStore(folder: string): BlobStore {
  return {
    async put(key, file) {
      const path = join(folder, key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await flush(file);
      await rename(file, path);
      await flush(dirname(path));
    },
    async read(key, range) {
      const file = await open(join(folder, key));
      return file.createReadStream({ ...range, highWaterMark: CHUNK_BYTES });
    },
    remove: (key) => rm(join(folder, key), { force: true }),
    close() {},
  };
}

/** The row that names a blob is committed next, and must not outlast the blob in a power cut. */
async function flush(path: string): Promise<void> {
  await using handle = await open(path);
  await handle.sync();
}
