import { stringifyJson } from '../../frames/json.ts';
import { leavesOf, type Message, type MessageBody, type Path, placeholderName } from '../template.ts';
import { didYouMean, error, type Findings, quote, warning } from './finding.ts';
import type { Entry, Outline } from './outline.ts';

/** A shared message is checked once for each use, so uses are bounded as aliases are. */
const MAX_SHARED_CHARACTERS = 2 * 1024 * 1024;

export interface Resolved {
  body: MessageBody;
  /** Where the body is written, which for a shared message is under `messages`. */
  path: Path;
}

export function resolve({ messages }: Outline, written: Message | undefined, path: Path): Resolved | undefined {
  if (typeof written !== 'string') return written && { body: written, path };
  const name = placeholderName(written) ?? '';
  const body = messages.get(name);
  return body && { body, path: ['messages', name] };
}

export function sharesTooMuch({ entries, messages }: Outline): boolean {
  const sizes = new Map([...messages].map(([name, body]) => [name, stringifyJson(body ?? {}).length]));
  const uses = entries.flatMap(({ message, failsafeMessage }) => [message, failsafeMessage]);
  const total = uses.reduce((sum, use) => sum + (sizes.get(placeholderName(use) ?? '') ?? 0), 0);
  return total > MAX_SHARED_CHARACTERS;
}

export function* checkMessages(outline: Outline): Findings {
  for (const [name, body] of outline.messages) {
    if (body) yield* checkLiterals({ body, path: ['messages', name] });
  }
  for (const entry of outline.entries) {
    if (entry.kind === 'datapoint' || entry.kind === 'camera') continue;
    yield* checkCommandMessage(outline, entry);
    yield* checkFailsafe(outline, entry);
  }
}

function* checkCommandMessage(outline: Outline, { slug, path, message, parameters }: Entry): Findings {
  yield* checkWritten(outline, message, [...path, 'message']);
  const resolved = resolve(outline, message, [...path, 'message']);
  if (!resolved) return;

  const declared = [...parameters.keys()];
  const placeholders = placeholdersOf(resolved);
  for (const { name, path: at } of placeholders.filter(({ name }) => !parameters.has(name))) {
    const advice = outline.messages.has(name)
      ? ' A shared message can only be the whole of "message".'
      : didYouMean(name, declared) || ' Declare it under "parameters".';
    yield error(at, 'undeclared_placeholder', `${quote(slug)} has no parameter ${quote(name)}.${advice}`);
  }

  const used = new Set(placeholders.map(({ name }) => name));
  for (const name of declared.filter((name) => !used.has(name))) {
    const advice = `Write ${quote(`\${${name}}`)} where its value goes, or remove it.`;
    yield error([...path, 'parameters', name], 'unused_parameter', `The message never uses this parameter. ${advice}`);
  }
}

function* checkFailsafe(outline: Outline, { path, failsafeMessage }: Entry): Findings {
  const at = [...path, 'failsafe', 'message'];
  yield* checkWritten(outline, failsafeMessage, at);
  const resolved = resolve(outline, failsafeMessage, at);
  const [first] = resolved ? placeholdersOf(resolved) : [];
  if (first) {
    yield error(at, 'failsafe_placeholder', `No caller fills ${quote(first.name)} in a failsafe. Write a fixed value.`);
  }
}

function* checkWritten({ messages }: Outline, written: Message | undefined, path: Path): Findings {
  if (typeof written === 'object') yield* checkLiterals({ body: written, path });
  const name = placeholderName(written);
  if (name === undefined || messages.has(name)) return;
  const advice = didYouMean(name, [...messages.keys()]);
  yield error(path, 'unknown_message', `There is no ${quote(name)} under "messages".${advice}`);
}

function* checkLiterals({ body, path }: Resolved): Findings {
  for (const { leaf, path: within } of leavesOf(body)) {
    if (leaf === null) {
      yield error([...path, ...within], 'invalid_value', 'ROS has no null. Give this field a value or leave it out.');
    } else if (typeof leaf === 'number' && !Number.isFinite(leaf)) {
      yield error([...path, ...within], 'invalid_value', 'Only finite numbers can be sent to a robot.');
    } else if (typeof leaf === 'string' && leaf.includes('${') && placeholderName(leaf) === undefined) {
      const message = 'A placeholder is a whole string, so this text is sent as it is written.';
      yield warning([...path, ...within], 'partial_placeholder', message);
    }
  }
}

function placeholdersOf({ body, path }: Resolved): { name: string; path: Path }[] {
  return leavesOf(body).flatMap(({ leaf, path: within }) => {
    const name = placeholderName(leaf);
    return name === undefined ? [] : [{ name, path: [...path, ...within] }];
  });
}
