import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BlobStore, ByteRange } from './blob-store.ts';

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
    lend: async (key, range) => chunksOf(await open(join(folder, key)), range),
    remove: (key) => rm(join(folder, key), { force: true }),
    close() {},
  };
}

/** One buffer serves the whole file. A new one for each chunk keeps the garbage collector busier than the copying. */
async function* chunksOf(opened: FileHandle, range: ByteRange | undefined): AsyncGenerator<Buffer> {
  await using file = opened;
  const end = range ? range.end + 1 : (await file.stat()).size;
  let position = range?.start ?? 0;
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position));
  while (position < end) {
    const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, end - position), position);
    if (bytesRead === 0) throw new Error('A stored blob is shorter than its asset.');
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** The row that names a blob is committed next, and must not outlast the blob in a power cut. */
async function flush(path: string): Promise<void> {
  await using handle = await open(path);
  await handle.sync();
}
