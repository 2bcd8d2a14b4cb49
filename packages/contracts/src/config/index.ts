export { type Issue, issueSchema } from './issue.ts';
export { type Introspection, parseConfig } from './parse.ts';
export * from './runtime.ts';
export { editorSchema } from './schema.ts';
export { suggestConfig } from './suggest/suggest.ts';
export { hidePasswords, passwordOrigins, restorePasswords } from './text/passwords.ts';
export { renameSlug } from './text/rename.ts';
export { MAX_SOURCE_BYTES } from './text/tokens.ts';
