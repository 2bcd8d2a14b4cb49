import {
  type BridgeDocument,
  type PathSegment,
  parseFieldPath,
  selectField,
} from '@fleetless/contracts/config/runtime';
import { numberOf } from '@fleetless/contracts/frames';
import type { Message } from '../driver.ts';

type Entry = Pick<BridgeDocument['datapoints'][string], 'field' | 'numeric'>;

/** Gives the function that turns a topic's message into a datapoint's value. A part that is absent is null. */
export function valueReader({ field = '', numeric }: Entry): (message: Message) => unknown {
  const path = parseFieldPath(field) ?? [];
  return (message) => scale(select(message, path), numeric);
}

function select(message: Message, path: PathSegment[]): unknown {
  const value = selectField(message, path);
  const last = path.at(-1);
  if (value !== undefined || typeof last?.index !== 'number') return value ?? null;

  // A byte array is base64 text by the time it gets here.
  const bytes = selectField(message, path.with(-1, { name: last.name }));
  return (typeof bytes === 'string' ? Buffer.from(bytes, 'base64')[last.index] : undefined) ?? null;
}

function scale(value: unknown, { scale: factor = 1, offset = 0 }: Entry['numeric'] = {}): unknown {
  if (factor === 1 && offset === 0) return value;
  const number = numberOf(value);
  // Fifteen digits is all that a double holds, and keeps 0.57 × 100 from becoming 56.99999999999999.
  return typeof number === 'number' ? Number((asWritten(number) * factor + offset).toPrecision(15)) : value;
}

/** A float32 of 0.57 arrives as 0.5699999928474426, and 57 % would then count as below 57. */
function asWritten(number: number): number {
  const short = Number(number.toPrecision(6));
  return !Number.isInteger(number) && Math.fround(short) === number ? short : number;
}
