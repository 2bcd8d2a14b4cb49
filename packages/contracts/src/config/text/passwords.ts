import { invalid, type Refusal } from '../../errors.ts';
import type { Path } from '../template.ts';
import { readYaml, type Span, splice, walk, type YamlText } from './tree.ts';

/** A placeholder names the text that its password is in, and its number there. It says nothing of the password. */
const PLACEHOLDER = /hidden-password-([a-z]+\d{0,9})-(\d{1,9})/g;

const IN_URL = [/:\/\/[^\s:/]{0,256}:(\S{1,256})@/dg, /[?&_](?:password|passwd|pass|pwd)=([^\s&"',}]+)/dgi];
const AFTER_KEY = [
  /\bpassword["']?[ \t]*:[ \t]*("(?:[^"\\\n]|\\.)+"|'(?:[^'\n]|'')+')/dg,
  // Between braces a plain value ends at a comma, and elsewhere at the end of the line or a comment.
  /\bpassword["']?[ \t]*:[ \t]*([^\s,{}"'][^\n,{}]{0,256}?)(?=[ \t]{0,8}(?:\}|,[^\n]{0,256}\}))/dg,
  /\bpassword["']?[ \t]*:[ \t]*((?![^\n]{0,512}\}[ \t\r]{0,8}$)[^\s#]\S*(?: +[^\s#]\S*)*)/dgm,
];

/** What callers and robots are sent anyway, and so holds no camera's password. */
const PUBLIC_KEYS: Path = ['message', 'messages', 'description', 'danger'];

/** Replaces each camera password by a placeholder. `origin` names this text, as `r12` does a draft's revision. */
export function hidePasswords(source: string, origin: string): string {
  const edits = findPasswords(source).map((span, index) => ({ span, text: `hidden-password-${origin}-${index + 1}` }));
  return splice(source, edits);
}

/** The texts that `restorePasswords` needs. */
export function passwordOrigins(source: string): string[] {
  return [...new Set(source.matchAll(PLACEHOLDER).map(([, origin = '']) => origin))];
}

/** Puts the passwords back, but only in places where the next reader will find them hidden again. */
export function restorePasswords(source: string, origins: Map<string, string>): string {
  if (passwordOrigins(source).length === 0) return source;
  const yaml = readYaml(source);
  if (isMisplaced(yaml)) throw misplaced();

  const passwords = new Map([...origins].map(([origin, text]) => [origin, passwordsIn(text)]));
  const edits = findPasswords(source, yaml).map((span) => {
    const written = source.slice(...span);
    const [placeholder, origin = '', number] = written.matchAll(PLACEHOLDER).next().value ?? [];
    if (placeholder === undefined) return { span, text: written };
    const text = passwords.get(origin)?.[Number(number) - 1];
    if (text === undefined) throw refusal(`${placeholder} is unknown. Read the draft again, or write the password.`);
    if (written.replace(/^(["'])(.*)\1$/, '$2') !== placeholder) throw misplaced();
    return { span, text };
  });

  const restored = splice(source, edits);
  const found = passwordsIn(restored);
  if (passwordOrigins(restored).length > 0 || edits.some(({ text }, index) => text !== found[index])) throw misplaced();
  return restored;
}

function misplaced(): Refusal {
  return refusal("A hidden password can only stay in a camera's password or url. Leave it there, or write a new one.");
}

function refusal(message: string): Refusal {
  return invalid([{ field: 'source', rule: 'placeholder', message }]);
}

function isPublic(path: Path): boolean {
  // The second key is a slug, which may be any word.
  return path.some((key, index) => index !== 1 && PUBLIC_KEYS.includes(key));
}

/** Through an alias, a password could otherwise be read back from a description or an issue. */
function isMisplaced({ root, wellFormed }: YamlText): boolean {
  return (
    wellFormed &&
    walk(root).some(({ path, child: { tree } }) => {
      const isSecret = (path.at(-1) === 'password' || path.at(-1) === 'url') && !isPublic(path);
      return !isSecret && typeof tree.value === 'string' && tree.value.search(PLACEHOLDER) >= 0;
    })
  );
}

function passwordsIn(source: string): string[] {
  return findPasswords(source).map((span) => source.slice(...span));
}

/** A draft may be broken and a camera commented out, so what the parser did not understand is searched as text. */
function findPasswords(source: string, { root, wellFormed }: YamlText = readYaml(source)): Span[] {
  const understood = new Uint8Array(source.length);
  const spans: Span[] = [];
  for (const { path, child } of walk(root)) {
    const { span, value, children } = child.tree;
    // An unquoted password that starts with * or & reads as nothing.
    if (value === null) continue;
    if (wellFormed && typeof path.at(-1) === 'string') understood.fill(1, ...child.key);
    if (children || value === '') continue;
    if (wellFormed) understood.fill(1, ...span);
    if (isPublic(path)) continue;

    const written = source.slice(...span).trimEnd();
    if (path.at(-1) === 'password') spans.push([span[0], span[0] + written.length]);
    else spans.push(...search(written, IN_URL, span[0]).map((match) => match.span));
  }
  const inText = search(source, [...IN_URL, ...AFTER_KEY], 0).filter(({ start }) => !understood[start]);
  return joined([...spans, ...inText.map(({ span }) => span)]);
}

function search(text: string, patterns: RegExp[], offset: number): { start: number; span: Span }[] {
  return patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ index, indices }) => {
      const [start, end] = indices?.[1] ?? [index, index];
      return { start: offset + index, span: [offset + start, offset + end] };
    });
}

function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}
