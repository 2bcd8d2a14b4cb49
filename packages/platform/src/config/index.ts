import { getDraft, putDraft, suggestSource, validateConfig } from './drafts.ts';
import { publishConfig } from './publish.ts';
import { renameInDraft } from './rename.ts';
import type { Texts } from './texts/index.ts';
import { getVersion, listVersions, restoreVersion } from './versions.ts';

export { putDraft } from './drafts.ts';
export { publishConfig } from './publish.ts';
export { createTexts } from './texts/index.ts';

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

declare module '../operation/context.ts' {
  interface Services {
    texts: Texts;
  }
}
