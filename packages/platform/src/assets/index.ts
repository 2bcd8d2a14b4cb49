import { deleteAsset } from './delete.ts';
import { getAsset, getUrdf, listAssets } from './reads.ts';
import type { Assets } from './service.ts';
import { getAssetSync, startAssetSync } from './sync/operations.ts';

export { type Content, downloadAsset } from './content.ts';
export { LINKS_PATH } from './link-token.ts';
export { openLink } from './open-link.ts';
export { assetKind, assetRecord } from './records.ts';
export { openAssets } from './service.ts';
export { type Blobs, openBlobs } from './store/index.ts';
export { syncUnlessStored, UPLOAD_PATH } from './sync/operations.ts';
export { uploadAsAdmin } from './upload/by-admin.ts';
export { uploadAsBridge } from './upload/by-bridge.ts';
export type { Upload } from './upload/receive.ts';

export const assetReads = [listAssets, getAsset, getUrdf] as const;
export const assetOperations = [startAssetSync, getAssetSync, deleteAsset] as const;

declare module '../operation/context.ts' {
  interface Services {
    assets: Assets;
  }
}
