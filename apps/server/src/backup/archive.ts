// A backup is a tar file with these entries in this order: the manifest, the secret, the dump, and each asset.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';
import { z } from 'zod';

export const ENTRY = { manifest: 'fleetless-backup.json', secret: 'secret', dump: 'database.dump', assets: 'assets/' };

export const manifestSchema = z.object({
  version: z.string(),
  created_at: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string(), finished: z.boolean() })),
  dump_sha256: z.string(),
  assets: z.int(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export interface Entry {
  name: string;
  size: number;
  bytes: AsyncIterable<Uint8Array> | Uint8Array[];
}

export function textEntry(name: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, bytes: [bytes] };
}

export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const archive = pack();
  async function fill(): Promise<void> {
    for await (const { name, size, bytes } of entries)
      await pipeline(bytes, archive.entry({ name, size, mode: 0o600 }));
    archive.finalize();
  }
  const written = pipeline(archive, createWriteStream(file, { mode: 0o600, flush: true }));
  await Promise.all([written, fill()]).finally(() => archive.destroy());
}

/** Each entry must be read to its end before the next is asked for. */
export async function* readArchive(file: string): AsyncGenerator<Entry, undefined> {
  const archive = extract();
  await using handle = await open(file);
  await using source = handle.createReadStream();
  source.on('error', (error) => archive.destroy(error)).pipe(archive);
  for await (const entry of archive) yield { name: entry.header.name, size: entry.header.size, bytes: bytesOf(entry) };
}

async function* bytesOf(entry: AsyncIterable<unknown> & { destroying: boolean }): AsyncGenerator<Uint8Array> {
  // An entry in which the file ends may be destroyed before it is read, and would then be waited on for ever.
  if (entry.destroying) throw new Error('it is cut short');
  // tar-stream does not type its chunks, which are Buffers.
  yield* entry as AsyncIterable<Uint8Array>;
}

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}
