import { expect, test } from 'vitest';
import { judge } from './guards.ts';

const guard = (condition: object) => ({
  datapoint: 'trip',
  message: 'No.',
  max_age_ms: 5000,
  latched: false,
  ...condition,
});

test.each([
  [{ equals: true }, true, 'holds'],
  [{ equals: true }, false, 'clear'],
  [{ equals: 'docked' }, 'free', 'clear'],
  [{ above: 3 }, 3, 'clear'],
  [{ above: 3 }, 3.1, 'holds'],
  [{ below: 0 }, -1, 'holds'],
  [{ above: 0 }, '18446744073709551615', 'holds'],
  [{ equals: '18446744073709551615' }, 7, 'clear'],
  [{ equals: true }, null, 'missing'],
  [{ equals: true }, 0, 'missing'],
  [{ equals: true }, 'false', 'missing'],
  [{ equals: 1 }, [2], 'missing'],
  [{ equals: 'docked' }, 'NaN', 'missing'],
  [{ above: 3 }, 'NaN', 'missing'],
  [{ above: 3 }, '-Infinity', 'missing'],
  [{ below: 3 }, '12', 'missing'],
])('a guard %j on the value %j is %s', (condition, value, verdict) => {
  expect(judge(guard(condition), { value, ageMs: 0 })).toBe(verdict);
});

test('an old value is missing unless the guard is latched, and no value is missing even then', () => {
  const old = { value: false, ageMs: 5001 };
  expect(judge(guard({ equals: true }), old)).toBe('missing');
  expect(judge(guard({ equals: true, latched: true }), old)).toBe('clear');
  expect(judge(guard({ equals: true, latched: true }), undefined)).toBe('missing');
});
