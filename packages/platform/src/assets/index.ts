import { deleteAsset } from './delete.ts';
import { getAsset, getUrdf, listAssets } from './reads.ts';
import type { Assets } from './service.ts';
import { getAssetSync, startAssetSync } from './sync/operations.ts';

export { openAssets } from './service.ts';
export { type Blobs, openBlobs } from './store/index.ts';

export const assetReads = [listAssets, getAsset, getUrdf] as const;
export const assetOperations = [startAssetSync, getAssetSync, deleteAsset] as const;

declare module '../operation/context.ts' {
  interface Services {
    assets: Assets;
  }
}
