import { createHash } from 'node:crypto';
import { openAsBlob } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { fileReferences, readUrdf } from '@fleetless/contracts/assets';
import { invalid, Refusal } from '@fleetless/contracts/errors';
import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import type { Asset, Tx } from '@fleetless/db';
import { z } from 'zod';
import { parseInput, type Services } from '../../operation/index.ts';
import { type Clock, newId, visible } from '../../runtime/index.ts';
import { isFilePath, pathOf, URDF_PATH } from '../paths.ts';
import { assetKind } from '../records.ts';
import { checkRoom, type Room, roomAhead } from './room.ts';

const MAX_FILE_BYTES = 256 * 2 ** 20;
const MAX_URDF_BYTES = 4 * 2 ** 20;
const MAX_NAME_BYTES = 1000;
const MAX_URDF_REFERENCES = 5000;

export interface Upload {
  /** These two are as the headers gave them, the name decoded. */
  name: string | undefined;
  kind: string | undefined;
  /** From Content-Length. */
  size: number | undefined;
  body: AsyncIterable<Buffer>;
}

/** A file whose bytes are in the store, and that is not an asset yet. */
export type Received = Pick<Asset, 'robot_id' | 'name' | 'path' | 'kind' | 'blob_key' | 'size' | 'references'>;

const isPlain = (text: string): boolean => Buffer.byteLength(text) <= MAX_NAME_BYTES && !/[\p{Cc}\p{Cs}]/u.test(text);

const headers = z.object({
  [UPLOAD_HEADERS.kind]: assetKind,
  [UPLOAD_HEADERS.name]: z
    .string()
    .refine((name) => isPlain(name) && visible(name) === name && isFilePath(pathOf(name)), {
      error: `must name a file, like package://robot/meshes/base.stl, in at most ${MAX_NAME_BYTES} bytes and with no .. that leads out`,
      params: { rule: 'pattern' },
    }),
});

function describe(upload: Upload): Pick<Received, 'name' | 'path' | 'kind'> {
  const given = parseInput(headers, { [UPLOAD_HEADERS.kind]: upload.kind, [UPLOAD_HEADERS.name]: upload.name });
  const [kind, name] = [given[UPLOAD_HEADERS.kind], given[UPLOAD_HEADERS.name]];
  const path = kind === 'urdf' ? URDF_PATH : pathOf(name);
  if (kind !== 'urdf' && path === URDF_PATH) {
    throw invalid([{ field: UPLOAD_HEADERS.kind, rule: 'enum', message: `must be urdf for ${URDF_PATH}` }]);
  }
  return { name, path, kind };
}

/** Streams an upload into the store. Its name never becomes part of a file's path or a blob's key. */
export async function receive(services: Services, orgId: string, robotId: string, upload: Upload): Promise<Received> {
  const { assets, database } = services;
  const place = { robot_id: robotId, ...describe(upload) };
  using _turn = assets.takeUploadTurn(orgId);

  const largest = largestOf(place.kind);
  const limits = [largest, await database.inOrg(orgId, (db) => roomAhead(db, place, fitting(upload.size, largest)))];
  await using scratch = await assets.blobs.scratch();
  const { size, sha256 } = await spool(upload, scratch.path, limits);
  const references = await referencesIn(scratch.path, place);
  const file: Received = { ...place, blob_key: `${orgId}/${sha256}`, size, references };

  await database.inOrg(orgId, async (db) => {
    await checkRoom(db, file);
    // This keeps the collector off the key, or waits until it has finished with it.
    await db.query`
      INSERT INTO asset_blobs (key, size) VALUES (${file.blob_key}, ${size})
      ON CONFLICT (key) DO UPDATE SET unused_since = NULL`;
  });
  await assets.blobs.put(file.blob_key, scratch.path);
  return file;
}

function largestOf(kind: Received['kind']): Room {
  const [what, bytes] = kind === 'urdf' ? ['A URDF', MAX_URDF_BYTES] : ['An asset', MAX_FILE_BYTES];
  const message = `${what} may be ${bytes / 2 ** 20} MiB at most. Make the file smaller.`;
  return { bytes, refusal: new Refusal('too_large', message, { limit_bytes: bytes }) };
}

function fitting<Size extends number | undefined>(size: Size, limit: Room): Size {
  if (size !== undefined && size > limit.bytes) throw limit.refusal;
  return size;
}

async function spool(upload: Upload, path: string, limits: Room[]): Promise<{ size: number; sha256: string }> {
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of upload.body) {
      size += chunk.length;
      for (const limit of limits) fitting(size, limit);
      hash.update(chunk);
      yield chunk;
    }
  }
  for (const limit of limits) fitting(upload.size, limit);
  await writeFile(path, measured(), { flag: 'wx', mode: 0o600 });
  return { size, sha256: hash.digest('hex') };
}

async function referencesIn(file: string, { kind, path }: Pick<Received, 'kind' | 'path'>): Promise<string[]> {
  // A mesh that we cannot read is still stored: a viewer's loader may do better.
  if (kind !== 'urdf') return (await fileReferences(await openAsBlob(file), path).catch(() => [])).filter(isPlain);

  const { isUrdf, places } = readUrdf(await readFile(file));
  const references = [...new Set(places.map(({ value }) => value))];
  const fault = (message: string): Refusal => invalid([{ field: 'body', rule: 'type', message }]);
  if (!isUrdf) throw fault('must be a URDF in UTF-8, with a <robot> element');
  if (places.length > MAX_URDF_REFERENCES) throw fault(`may name a file in ${MAX_URDF_REFERENCES} places at most`);
  if (!references.every((reference) => isPlain(reference.trim()))) {
    throw fault(`must name each file in one line of at most ${MAX_NAME_BYTES} bytes`);
  }
  return references;
}

/** Makes it an asset, in place of any other content at its path. The caller holds the org's lock. */
export async function keep(db: Tx, clock: Clock, file: Received, id = newId()): Promise<Asset> {
  const same = await sameAs(db, file);
  if (same) return same;
  await checkRoom(db, file);
  await db.asset.deleteMany({ where: { robot_id: file.robot_id, path: file.path } });
  return db.asset.create({ data: { ...file, id, created_at: new Date(clock.now()) } });
}

/** A file that is sent again stays the asset that it was, and its links go on working. */
export function sameAs(db: Tx, { robot_id, path, kind, blob_key }: Received): Promise<Asset | null> {
  return db.asset.findFirst({ where: { robot_id, path, kind, blob_key } });
}
