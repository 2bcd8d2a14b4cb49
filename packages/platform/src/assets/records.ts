import { posix } from 'node:path';
import type { Asset, Tx } from '@fleetless/db';
import { z } from 'zod';
import { found, type Target, timestamp } from '../operation/index.ts';
import { resolverOf, URDF_PATH } from './paths.ts';

export const assetKind = z.enum(['urdf', 'mesh', 'texture', 'other']);

export const assetRecord = z.object({
  id: z.string(),
  name: z.string(),
  kind: assetKind,
  media_type: z.string(),
  size_bytes: z.int(),
  sha256: z.string(),
  created_at: timestamp,
});

/** An upload's own label is never used. What is not listed, such as HTML and SVG, is mere bytes. */
const MEDIA_TYPES: Partial<Record<string, string>> = {
  '.urdf': 'application/xml',
  '.stl': 'model/stl',
  '.dae': 'model/vnd.collada+xml',
  '.obj': 'model/obj',
  '.mtl': 'model/mtl',
  '.gltf': 'model/gltf+json',
  '.glb': 'model/gltf-binary',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.bmp': 'image/bmp',
};

export function mediaTypeOf(path: string): string {
  return MEDIA_TYPES[posix.extname(path).toLowerCase()] ?? 'application/octet-stream';
}

export function toRecord(asset: Omit<Asset, 'references'>): z.input<typeof assetRecord> {
  const sha256 = posix.basename(asset.blob_key);
  return { ...asset, media_type: mediaTypeOf(asset.path), size_bytes: asset.size, sha256 };
}

export function assetTarget({ id, name }: { id: string; name: string }): Target {
  return { type: 'asset', id, name };
}

export async function findAsset(db: Tx, robotId: string, assetId: string): Promise<Asset> {
  return found(await db.asset.findFirst({ where: { id: assetId, robot_id: robotId } }), 'asset');
}

export function findUrdf(db: Tx, robotId: string): Promise<Asset | null> {
  return db.asset.findFirst({ where: { robot_id: robotId, path: URDF_PATH } });
}

export type Located = Pick<Asset, 'id' | 'path'>;

/** The robot's files that its URDF may name. */
export function filesOf(db: Tx, robotId: string): Promise<Located[]> {
  return db.asset.findMany({ where: { robot_id: robotId, kind: { not: 'urdf' } }, select: { id: true, path: true } });
}

export async function missingFrom(db: Tx, urdf: Asset): Promise<string[]> {
  const resolve = resolverOf(await filesOf(db, urdf.robot_id));
  return urdf.references.filter((reference) => !resolve(reference));
}
