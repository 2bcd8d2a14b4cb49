import { getDraft, putDraft, suggestSource, validateConfig } from './drafts.ts';
import { publishConfig } from './publish.ts';
import { renameInDraft } from './rename.ts';
import { getVersion, listVersions, restoreVersion } from './versions.ts';

export { putDraft } from './drafts.ts';
export { publishConfig } from './publish.ts';

export const configOperations = [
  getDraft,
  putDraft,
  suggestSource,
  validateConfig,
  publishConfig,
  listVersions,
  getVersion,
  restoreVersion,
  renameInDraft,
] as const;
