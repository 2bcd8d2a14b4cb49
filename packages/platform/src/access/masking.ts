import { createHmac } from 'node:crypto';
import { type Personal, parseFieldPath } from '@fleetless/contracts/config';
import { stringify } from 'safe-stable-stringify';
import { z } from 'zod';
import { visible } from '../runtime/index.ts';

/**
 * The output schema of anything that a robot said or was told. Only `RobotAccess.show` makes a value of this type, so
 * an operation that forgot to mask would not compile.
 */
export const shown = z.unknown() as z.ZodType<Shown, Shown>; // The brand has no run-time form to check.

declare const SHOWN: unique symbol;
export interface Shown {
  readonly [SHOWN]: true;
}

/** A field's name or a list's index. */
type Step = string | number;
const EVERY = -1;

function stepsOf(path: string): Step[] {
  // Stored paths were checked at publish. One that did not parse would have no steps, and so mask the whole value.
  return (parseFieldPath(path) ?? []).flatMap(({ name, index }): Step[] => [
    ...(name === '' ? [] : [name]),
    ...(index === undefined ? [] : [index === 'every' ? EVERY : index]),
  ]);
}

/** The value with each personal part replaced by an HMAC, so that equal values can still be told to be equal. */
export function mask(value: unknown, personal: Personal | null | undefined, key: Uint8Array): unknown {
  if (!personal) return value;
  const paths = personal === true ? [[]] : personal.map(stepsOf);
  return maskAt(value, paths, key);
}

function maskAt(value: unknown, paths: Step[][], key: Uint8Array): unknown {
  if (paths.length === 0 || value === undefined || value === null) return value;
  if (paths.some((path) => path.length === 0)) {
    return `masked:${createHmac('sha256', key)
      .update(stringify(value) ?? '')
      .digest('hex')
      .slice(0, 16)}`;
  }
  if (typeof value !== 'object') return value;

  if (Array.isArray(value)) {
    return value.map((item, index) =>
      maskAt(
        item,
        paths.flatMap((path) => intoList(path, index)),
        key,
      ),
    );
  }
  const beneath = (name: string): Step[][] => paths.filter(([step]) => step === name).map((path) => path.slice(1));
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, maskAt(inner, beneath(name), key)]));
}

/** A path that forgot its `[]` still reaches into each element: a slip must not leak. */
function intoList(path: Step[], index: number): Step[][] {
  const [step] = path;
  if (typeof step === 'string') return [path];
  return step === EVERY || step === index ? [path.slice(1)] : [];
}

/** Whether a field, or without one the whole value, is, holds or lies within a personal part. */
export function touchesPersonal(personal: Personal | null | undefined, field?: string): boolean {
  if (!personal) return false;
  if (personal === true) return true;
  // Indexes are left out on both sides, which errs towards "yes".
  const names = (path: string): Step[] => stepsOf(path).filter((step) => typeof step === 'string');
  const asked = field === undefined ? [] : names(field);
  return personal.some((path) => names(path).every((name, depth) => depth >= asked.length || name === asked[depth]));
}

/** The value with its strings and keys stripped of control and invisible characters. */
export function cleaned(value: unknown): unknown {
  if (typeof value === 'string') return visible(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cleaned);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [visible(name), cleaned(inner)]));
}
