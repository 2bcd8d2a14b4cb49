import { z } from 'zod';
import { isRecord, own } from './field-path.ts';

export type MessageBody = Record<string, unknown>;
/** A body, or `${name}` for an entry of `messages`. */
export type Message = MessageBody | string;
export type Path = (string | number)[];

const PLACEHOLDER = /^\$\{([^{}]*)\}$/;

export function placeholderName(value: unknown): string | undefined {
  return typeof value === 'string' ? PLACEHOLDER.exec(value)?.[1] : undefined;
}

/** JSON cannot hold an integer beyond 2^53, so a stored body has `{ $integer: digits }`. No ROS field has that name. */
export function storedInteger(value: unknown): bigint | undefined {
  if (!isRecord(value) || typeof value.$integer !== 'string') return undefined;
  return /^-?\d+$/.test(value.$integer) ? BigInt(value.$integer) : undefined;
}

/** Copies a body with each leaf replaced. Integers beyond 2^53 are met as bigint. */
export function mapLeaves(body: MessageBody, replace: (leaf: unknown, path: Path) => unknown): MessageBody {
  function mapRecord(record: MessageBody, path: Path): MessageBody {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, [...path, key])]));
  }
  function map(written: unknown, path: Path): unknown {
    const value = storedInteger(written) ?? written;
    if (Array.isArray(value)) return value.map((item, index) => map(item, [...path, index]));
    return isRecord(value) ? mapRecord(value, path) : replace(value, path);
  }
  return mapRecord(body, []);
}

export function leavesOf(body: MessageBody): { leaf: unknown; path: Path }[] {
  const leaves: { leaf: unknown; path: Path }[] = [];
  mapLeaves(body, (leaf, path) => leaves.push({ leaf, path }));
  return leaves;
}

export const messageBody = z
  .record(z.string(), z.unknown(), 'A message is a map of its fields. Write {} for one without fields.')
  .transform((body) => mapLeaves(body, (leaf) => (typeof leaf === 'bigint' ? { $integer: String(leaf) } : leaf)));

const MESSAGE_RULE = 'A message is a map of its fields ({} for none), or "${name}" for an entry of messages.';
export const message = z.union([messageBody, z.string().regex(PLACEHOLDER, MESSAGE_RULE)], MESSAGE_RULE);

/** The body that a `message` stands for, placeholders still in it. No message is an empty one. */
export function bodyOf(messages: Record<string, MessageBody>, written: Message = {}): MessageBody | undefined {
  return typeof written === 'string' ? own(messages, placeholderName(written) ?? '') : written;
}
