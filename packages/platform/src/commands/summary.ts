import type { Params } from '@fleetless/contracts/config';
import { isRecord } from '@fleetless/contracts/config';
import { quoted } from '../runtime/index.ts';

const MAX_VALUE_LENGTH = 200;
const AND = new Intl.ListFormat('en-GB');

export function listed(items: string[]): string {
  return AND.format(items);
}

/** " with target_x 4 and target_y 2", in the order of `names`. Parameters that are masked whole are one text. */
export function withParams(names: string[], params: unknown): string {
  if (names.length === 0) return '';
  if (!isRecord(params)) return ` with the parameters ${spell(params)}`;
  return ` with ${listed(names.map((name) => `${name} ${spell(params[name])}`))}`;
}

function spell(value: Params[string]): string {
  return typeof value === 'string' ? quoted(value, MAX_VALUE_LENGTH) : JSON.stringify(value);
}

export function seconds(ms: number): string {
  return `${ms / 1000} s`;
}
