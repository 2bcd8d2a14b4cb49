import { isRecord, type PathSegment, parseFieldPath, selectField } from '@fleetless/contracts/config';
import { invalid } from '@fleetless/contracts/errors';
import { z } from 'zod';
import type { Shown } from '../access/index.ts';
import { quoted } from '../runtime/index.ts';

const MAX_NAMES = 20;

export const fieldInput = z
  .string()
  .max(255)
  .refine((path) => parseFieldPath(path) !== null && !path.includes('[]'), {
    error: 'must be a path like pose.position.x or ranges[3]',
    params: { rule: 'pattern' },
  })
  .optional()
  .describe('A part of the value, like pose.position.x or ranges[3].');

/**
 * Refuses a field that none of these values can have, since null would pass for the robot's answer. It goes by what
 * `show` gives this caller, and so says nothing of what lies within a mask.
 */
export function checkField<Value>(
  values: Value[],
  field: string | undefined,
  show: (value: Value, field?: string) => Shown | null,
): void {
  if (field === undefined) return;
  let fault: string | undefined;
  for (const value of values) {
    fault = show(value, field) === null ? faultOf(show(value), parseFieldPath(field) ?? []) : undefined;
    if (!fault) return;
  }
  if (fault)
    throw invalid([{ field: 'field', rule: 'unknown', message: `there is no ${quoted(field, 255)}: ${fault}` }]);
}

/** A list may be short and a part null for the moment, so neither is a fault. */
function faultOf(value: unknown, [segment, ...rest]: PathSegment[]): string | undefined {
  if (!segment || value === null || value === undefined) return undefined;
  const { name, index } = segment;
  const named = selectField(value, [{ name }]);
  if (named === undefined) return `in place of ${quoted(name)}, ${contentsOf(value)}`;
  if (index !== undefined && named !== null && !Array.isArray(named)) return 'only a list takes an index';
  return faultOf(selectField(value, [segment]), rest);
}

function contentsOf(value: unknown): string {
  if (Array.isArray(value)) return 'give an index like [0], since that is a list';
  if (!isRecord(value)) return 'end the path, since that is a single value';
  const names = Object.keys(value).slice(0, MAX_NAMES);
  return `use one of: ${names.map((name) => quoted(name)).join(', ') || 'none'}`;
}
