import { MAX_SOURCE_BYTES, passwordOrigins } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import type { Context } from '../operation/index.ts';
import { findDraft, findVersion, type Store } from './store.ts';
import type { Texts } from './texts/index.ts';

/** A revision of the draft, or a published version. */
type Origin = `${'r' | 'v'}${number}`;

/** Each origin is a text to load and parse. A document that somebody edited has one or two. */
const MAX_ORIGINS = 8;

/** A stored text as this caller may read it. What an AI tool reads goes to its provider, so it gets no password. */
export async function sourceFor({ caller, texts }: Context, source: string, origin: Origin): Promise<string> {
  return caller.door === 'mcp' ? texts.run('hidePasswords', source, origin) : source;
}

/** The stored texts that the placeholders of a text refer to. */
export async function originsOf(store: Store, robotId: string, source: string): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const origin of passwordOrigins(checkSize(source)).slice(0, MAX_ORIGINS)) {
    const find = origin.startsWith('v') ? findVersion : findDraft;
    const stored = /^[rv]\d+$/.test(origin) ? await find(store, robotId, Number(origin.slice(1))) : null;
    if (stored) texts.set(origin, stored.source);
  }
  return texts;
}

/** A text that was sent, with the passwords that its placeholders stand for. */
export async function withPasswords(texts: Texts, source: string, origins: Map<string, string>): Promise<string> {
  return checkSize(await texts.run('restorePasswords', source, origins));
}

export function checkSize(source: string): string {
  if (Buffer.byteLength(source) <= MAX_SOURCE_BYTES) return source;
  throw new Refusal('too_large', `A configuration has at most ${MAX_SOURCE_BYTES / 1024} KiB. Shorten it.`, {
    limit_bytes: MAX_SOURCE_BYTES,
  });
}
