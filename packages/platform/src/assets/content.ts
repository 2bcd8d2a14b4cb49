import type { Asset } from '@fleetless/db';
import { z } from 'zod';
import { defineRead, id, robotId } from '../operation/index.ts';
import { findAsset, mediaTypeOf } from './records.ts';
import type { Blobs, ByteRange } from './store/index.ts';

/** What a door sends. Nothing is opened until it asks. */
export interface Content {
  type: string;
  size: number;
  /** Chunks are lent: each must be sent before the next is asked for. */
  read(range?: ByteRange): Promise<AsyncIterable<Buffer> | Buffer>;
}

export function contentOf(blobs: Blobs, { path, size, blob_key }: Asset): Content {
  return { type: mediaTypeOf(path), size, read: (range) => blobs.lend(blob_key, range) };
}

/** An asset as it was uploaded. Its door, which answers `Range`, is not the catalog's. */
export const downloadAsset = defineRead({
  tool: null,
  route: null,
  access: 'robot',
  capability: 'assets',
  title: 'Download an asset',
  description: "The bytes of one of a robot's files.",
  input: z.strictObject({ robot_id: robotId, asset_id: id('The asset.') }),
  output: z.custom<Content>(),
  run: async ({ db, assets }, { robot_id, asset_id }) =>
    contentOf(assets.blobs, await findAsset(db, robot_id, asset_id)),
});
