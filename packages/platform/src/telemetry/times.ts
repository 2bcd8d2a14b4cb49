import { z } from 'zod';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../runtime/index.ts';

const UNIT_MS = new Map([
  ['s', 1000],
  ['m', MINUTE_MS],
  ['h', HOUR_MS],
  ['d', DAY_MS],
  ['w', 7 * DAY_MS],
]);
const isoTime = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);

/** `5m` in milliseconds; NaN for what is no duration. */
export function durationMs(text: string): number {
  const [, count, unit = ''] = /^(\d{1,7})([a-z])$/.exec(text) ?? [];
  return Number(count) * (UNIT_MS.get(unit) ?? Number.NaN);
}

/** `now`, `now-1h` or an ISO 8601 time with its zone, in milliseconds since the epoch; NaN for anything else. */
export function momentMs(text: string, now: number): number {
  if (text === 'now') return now;
  if (text.startsWith('now-')) return now - durationMs(text.slice('now-'.length));
  return isoTime.safeParse(text).success ? Date.parse(text) : Number.NaN;
}

export const moment = z.string().refine((text) => !Number.isNaN(momentMs(text, 0)), {
  error: 'must be like 2027-01-31T12:00:00Z, now or now-1h (s, m, h, d, w)',
  params: { rule: 'pattern' },
});

export const duration = z.string().refine((text) => durationMs(text) > 0, {
  error: 'must be like 30s, 5m, 1h or 1d',
  params: { rule: 'pattern' },
});
