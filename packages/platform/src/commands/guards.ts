import type { Guard } from '@fleetless/contracts/config';
import { numberOf } from '@fleetless/contracts/frames';

/** A datapoint's value as received on the current link, under its current definition. */
export interface Reading {
  value: unknown;
  ageMs: number;
}

// How a robot's numbers arrive when JSON cannot hold them.
const NOT_FINITE = /^(?:NaN|-?Infinity)$/;

/** Only `clear` lets a command through: what cannot be known is treated as if it held. */
export function judge(guard: Guard, reading: Reading | undefined): 'clear' | 'holds' | 'missing' {
  if (!reading || (!guard.latched && reading.ageMs > guard.max_age_ms)) return 'missing';
  const holds = compare(guard, reading.value);
  if (holds === undefined) return 'missing';
  return holds ? 'holds' : 'clear';
}

function compare({ equals, above, below }: Guard, value: unknown): boolean | undefined {
  if (typeof value === 'string' && NOT_FINITE.test(value)) return undefined;
  const number = asNumber(value);
  if (above !== undefined) return number === undefined ? undefined : number > above;
  if (below !== undefined) return number === undefined ? undefined : number < below;
  const comparable = typeof value === typeof equals || (number !== undefined && asNumber(equals) !== undefined);
  return comparable ? value === equals : undefined;
}

function asNumber(value: unknown): number | undefined {
  const number = numberOf(value);
  return Number.isFinite(number) ? number : undefined;
}
