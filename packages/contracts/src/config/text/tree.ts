import { type Alias, type Document, isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import { quote } from '../checks/finding.ts';
import type { Path } from '../template.ts';
import {
  byteLength,
  composeDocuments,
  MAX_NESTING,
  MAX_SOURCE_BYTES,
  PastLimit,
  type TextProblem,
  tooDeep,
} from './tokens.ts';

export type Span = [start: number, end: number];

/** A value and where it is written. An alias shares the tree of its anchor, so nothing is ever expanded. */
export interface Tree {
  value: unknown;
  span: Span;
  children?: Map<string | number, Child>;
  height: number;
}

export interface Child {
  tree: Tree;
  /** The key, or in a list the item. */
  key: Span;
  /** The value as it is written here, which may be an alias. */
  written: Span;
}

export interface YamlText {
  root: Tree;
  problems: TextProblem[];
  /** False after a syntax error, when the tree is only a guess. */
  wellFormed: boolean;
}

interface Reading {
  source: string;
  anchors: Map<string, { tree: Tree; bytes: number }>;
  /** The size of the text with the aliases so far written out. */
  bytes: number;
  problems: TextProblem[];
}

const NOTHING: Tree = { value: null, span: [0, 0], height: 0 };

/** Reads any text in time and memory that grow with its length alone. Never throws. */
export function readYaml(source: string): YamlText {
  const reading: Reading = { source, anchors: new Map(), bytes: 0, problems: [] };
  try {
    grow(reading, byteLength(source), 0);
    // The library ends no line at a lone CR, and misreads an indent after a byte-order mark. Offsets stay as they are.
    const documents = composeDocuments(source.replace(/^\uFEFF|\r(?!\n)/g, '\n'));
    const syntax = documents.flatMap((document, index) => syntaxProblems(source, document, index));
    const root = toTree(reading, documents[0]?.contents ?? null);
    const wellFormed = syntax.length === 0;
    return { root, wellFormed, problems: wellFormed ? reading.problems : syntax };
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return { root: NOTHING, wellFormed: false, problems: [error.problem] };
  }
}

function syntaxProblems(source: string, document: Document.Parsed, index: number): TextProblem[] {
  const { errors, warnings, contents, range } = document;
  const isEmpty = contents === null || (isScalar(contents) && contents.value === null);
  if (index > 0 && !isEmpty) {
    return [{ offset: range[0], code: 'syntax', message: 'A second document starts here. Keep to one.' }];
  }
  const unknownTags = warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  return [...errors, ...unknownTags].map(({ pos: [offset], message }) => {
    const isPlaceholder = source.startsWith('${', offset - 1);
    // After a colon the library quotes the text, which may be a password.
    const cause = isPlaceholder ? 'Inside { } or [ ], put a placeholder in quotes' : message.split(': ')[0];
    return { offset, code: 'syntax', message: `${cause}.` };
  });
}

function grow(reading: Reading, bytes: number, offset: number): void {
  reading.bytes += bytes;
  if (reading.bytes <= MAX_SOURCE_BYTES) return;
  const message = `The document is larger than ${MAX_SOURCE_BYTES / 1024} KiB, counting what its aliases stand for.`;
  throw new PastLimit(offset, 'too_large', message);
}

function spanOf(node: ParsedNode): Span {
  return [node.range[0], node.range[1]];
}

function toTree(reading: Reading, node: ParsedNode | null): Tree {
  if (node === null) return NOTHING;
  if (isAlias(node)) return follow(reading, node);

  const before = reading.bytes;
  const tree = { span: spanOf(node), ...contentsOf(reading, node) };
  if (tree.height > MAX_NESTING) throw tooDeep(node.range[0]);
  if (node.anchor) {
    const bytes = byteLength(reading.source.slice(...tree.span)) + reading.bytes - before;
    reading.anchors.set(node.anchor, { tree, bytes });
  }
  return tree;
}

function follow(reading: Reading, { source, range: [offset] }: Alias.Parsed): Tree {
  const anchor = reading.anchors.get(source);
  if (anchor) grow(reading, anchor.bytes, offset);
  else reading.problems.push({ offset, code: 'syntax', message: 'No anchor of this name ends before this alias.' });
  return anchor?.tree ?? NOTHING;
}

function contentsOf(reading: Reading, node: Exclude<ParsedNode, Alias>): Omit<Tree, 'span'> {
  if (isScalar(node)) return { value: scalarValue(reading, node.value, node.range[0]), height: 0 };

  const children: Map<string | number, Child> = isMap(node)
    ? entriesOf(reading, node)
    : new Map(node.items.map((item, index) => [index, childOf(reading, item, item)]));
  const values = [...children].map(([key, { tree }]) => [key, tree.value] as const);
  return {
    value: isSeq(node) ? values.map(([, value]) => value) : Object.fromEntries(values),
    children,
    height: 1 + children.values().reduce((height, { tree }) => Math.max(height, tree.height), 0),
  };
}

function childOf(reading: Reading, key: ParsedNode, value: ParsedNode | null): Child {
  return { tree: toTree(reading, value), key: spanOf(key), written: spanOf(value ?? key) };
}

function scalarValue(reading: Reading, value: unknown, offset: number): unknown {
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return Number(value);
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    const message = 'This text holds a NUL or half a character, which cannot be stored. Remove it.';
    reading.problems.push({ offset, code: 'invalid_value', message });
  }
  // JSON has no negative zero, and a stored document must equal the one that was read.
  return Object.is(value, -0) ? 0 : value;
}

function entriesOf(reading: Reading, map: YAMLMap.Parsed): Map<string | number, Child> {
  const entries = new Map<string | number, Child>();
  const written = new Set<string>();
  for (const { key, value } of map.items) {
    const offset = key.range[0];
    const name = String(isScalar(key) ? scalarValue(reading, key.value, offset) : '');
    const child = childOf(reading, key, value);
    if (name === '<<') {
      merge(reading, entries, child);
    } else if (name === '__proto__') {
      reading.problems.push({ offset, code: 'invalid_name', message: '"__proto__" cannot be a key. Rename it.' });
    } else if (written.has(name)) {
      reading.problems.push({ offset, code: 'duplicate_key', message: `${quote(name)} is here twice. Keep one.` });
    } else {
      written.add(name);
      entries.set(name, child);
    }
  }
  return entries;
}

function merge(reading: Reading, entries: Map<string | number, Child>, { tree, key }: Child): void {
  const sources = Array.isArray(tree.value) ? [...(tree.children?.values() ?? [])].map((item) => item.tree) : [tree];
  for (const { value, children } of sources) {
    if (!children || Array.isArray(value)) {
      reading.problems.push({ offset: key[0], code: 'syntax', message: 'Only maps can be merged with <<.' });
      return;
    }
    for (const [name, child] of children) {
      if (!entries.has(name)) entries.set(name, child);
    }
  }
}

/** Each step along a path, as far as the text has it. */
export function stepsTo(root: Tree, [key, ...rest]: Path): Child[] {
  const child = key === undefined ? undefined : root.children?.get(key);
  return child ? [child, ...stepsTo(child.tree, rest)] : [];
}

/** Every key and list item, with its path. What an alias stands for is met once for each alias. */
export function* walk(tree: Tree, above: Path = []): Generator<{ path: Path; child: Child }> {
  for (const [key, child] of tree.children ?? []) {
    const path = [...above, key];
    yield { path, child };
    yield* walk(child.tree, path);
  }
}

/** Replaces spans that do not overlap, and leaves every other character as it is. */
export function splice(source: string, edits: { span: Span; text: string }[]): string {
  let result = '';
  let end = 0;
  for (const { span, text } of edits.toSorted((a, b) => a.span[0] - b.span[0])) {
    result += source.slice(end, span[0]) + text;
    end = span[1];
  }
  return result + source.slice(end);
}
