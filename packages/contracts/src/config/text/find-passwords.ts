import type { Path } from '../template.ts';
import { readYaml, type Span, stepsTo, type Tree, walk, type YamlText } from './tree.ts';

export interface Password {
  span: Span;
  /** As it is written, with its quotes. */
  text: string;
  /** Where cameras send it: several places through aliases, and none from a comment. */
  destinations: Set<string>;
}

interface Use {
  span: Span;
  destination?: string | undefined;
}

const IN_URL = [/:\/\/[^\s:/]{0,256}:(\S{1,256})@/dg, /[?&_](?:password|passwd|pass|pwd)=([^\s&"',}]+)/dgi];
const AFTER_KEY = [
  /\bpassword["']?[ \t]*:[ \t]*("(?:[^"\\\n]|\\.)+"|'(?:[^'\n]|'')+')/dg,
  // Between braces a plain value ends at a comma, and elsewhere at the end of the line or a comment.
  /\bpassword["']?[ \t]*:[ \t]*([^\s,{}"'][^\n,{}]{0,256}?)(?=[ \t]{0,8}(?:\}|,[^\n]{0,256}\}))/dg,
  /\bpassword["']?[ \t]*:[ \t]*((?![^\n]{0,512}\}[ \t\r]{0,8}$)[^\s#]\S*(?: +[^\s#]\S*)*)/dgm,
];

/** A URL up to its path. It is compared as text, and past the last @, since robots' URL parsers disagree. */
const DESTINATION = /^(?:.*@|[^/]*\/\/)?[^/?#]*/s;

/** What callers and robots are sent anyway, and so holds no camera's password. */
const PUBLIC_KEYS: Path = ['message', 'messages', 'description', 'danger'];

export function isPublic(path: Path): boolean {
  // The second key is a slug, which may be any word.
  return path.some((key, index) => index !== 1 && PUBLIC_KEYS.includes(key));
}

/** A draft may be broken and a camera commented out, so what the parser did not understand is searched as text. */
export function findPasswords(source: string, { root, wellFormed }: YamlText = readYaml(source)): Password[] {
  const understood = new Uint8Array(source.length);
  const uses: Use[] = [];
  for (const { path, child } of walk(root)) {
    const { span, value, children } = child.tree;
    // An unquoted password that starts with * or & reads as nothing.
    if (value === null) continue;
    if (wellFormed && typeof path.at(-1) === 'string') understood.fill(1, ...child.key);
    if (children || value === '') continue;
    if (wellFormed) understood.fill(1, ...span);
    if (isPublic(path)) continue;

    const written = source.slice(...span).trimEnd();
    const found: Use[] =
      path.at(-1) === 'password' ? [{ span: [span[0], span[0] + written.length] }] : search(written, IN_URL, span[0]);
    const destination = found.length > 0 ? destinationOf(root, path) : undefined;
    for (const use of found) uses.push({ span: use.span, destination });
  }
  const inText = search(source, [...IN_URL, ...AFTER_KEY], 0).filter(({ start }) => !understood[start]);
  return joined([...uses, ...inText]).map((password) => ({ ...password, text: source.slice(...password.span) }));
}

export function passwordsInUrl(url: string): string[] {
  return search(url, IN_URL, 0).map(({ span }) => url.slice(...span));
}

/** Of the camera source that the path leads into. */
function destinationOf(root: Tree, path: Path): string | undefined {
  const url = stepsTo(root, [...path.slice(0, 3), 'url'])[3]?.tree.value;
  return typeof url === 'string' ? DESTINATION.exec(url)?.[0] : undefined;
}

function search(text: string, patterns: RegExp[], offset: number): { start: number; span: Span }[] {
  return patterns
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map(({ index, indices }) => {
      const [start, end] = indices?.[1] ?? [index, index];
      return { start: offset + index, span: [offset + start, offset + end] };
    });
}

function joined(uses: Use[]): Omit<Password, 'text'>[] {
  const result: Omit<Password, 'text'>[] = [];
  for (const { span, destination } of uses.toSorted((a, b) => a.span[0] - b.span[0])) {
    const last = result.at(-1);
    if (last && span[0] <= last.span[1]) last.span[1] = Math.max(last.span[1], span[1]);
    else result.push({ span, destinations: new Set() });
    if (destination !== undefined) result.at(-1)?.destinations.add(destination);
  }
  return result;
}
