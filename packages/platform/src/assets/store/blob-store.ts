import type { Readable } from 'node:stream';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Bytes by key. A key is an org's id, a slash and the content's SHA-256, so what it names never changes. */
export interface BlobStore {
  /** Stores a local file, whole or not at all. The file may be moved; if it is still there, the caller removes it. */
  put(key: string, file: string): Promise<void>;
  /** Rejects if there is no such blob. */
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** As `read`, but a chunk may be overwritten once the next is asked for. The caller must start to iterate. */
  lend(key: string, range?: ByteRange): Promise<AsyncIterable<Buffer>>;
  /** Succeeds also if there is no such blob. */
  remove(key: string): Promise<void>;
  close(): void;
}
