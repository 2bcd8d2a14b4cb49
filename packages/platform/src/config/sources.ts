import { hidePasswords, MAX_SOURCE_BYTES, passwordOrigins, restorePasswords } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Caller } from '../operation/index.ts';
import { findDraft, findVersion, type Store } from './store.ts';

/** A revision of the draft, or a published version. */
type Origin = `${'r' | 'v'}${number}`;

/** Each origin is a text to load and parse. A document that somebody edited has one or two. */
const MAX_ORIGINS = 8;
/** A diff costs the square of the lines that differ. */
const MAX_LINES_COMPARED = 1000;

/** A stored text as this caller may read it. What an AI tool reads goes to its provider, so it gets no password. */
export function sourceFor({ door }: Caller, source: string, origin: Origin): string {
  return door === 'mcp' ? hidePasswords(source, origin) : source;
}

/** A text that was sent, with the passwords that its placeholders stand for. */
export async function withPasswords(store: Store, robotId: string, source: string): Promise<string> {
  const texts = new Map<string, string>();
  for (const origin of passwordOrigins(checkSize(source)).slice(0, MAX_ORIGINS)) {
    const find = origin.startsWith('v') ? findVersion : findDraft;
    const stored = /^[rv]\d+$/.test(origin) ? await find(store, robotId, Number(origin.slice(1))) : null;
    if (stored) texts.set(origin, stored.source);
  }
  return checkSize(restorePasswords(source, texts));
}

export function checkSize(source: string): string {
  if (Buffer.byteLength(source) <= MAX_SOURCE_BYTES) return source;
  throw new Refusal('too_large', `A configuration has at most ${MAX_SOURCE_BYTES / 1024} KiB. Shorten it.`, {
    limit_bytes: MAX_SOURCE_BYTES,
  });
}

interface Labelled {
  label: string;
  source: string;
}

/** A unified diff for a preview. It never holds a password, whoever reads it. */
export function diffOf(before: Labelled, after: Labelled): string {
  const [was, is] = [hidePasswords(before.source, 'x'), hidePasswords(after.source, 'x')];
  const patch = createTwoFilesPatch(before.label, after.label, was, is, undefined, undefined, {
    stripTrailingCr: true,
    maxEditLength: MAX_LINES_COMPARED,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return patch ?? `--- ${before.label}\n+++ ${after.label}\n${was.replace(/^/gm, '-')}\n${is.replace(/^/gm, '+')}\n`;
}
