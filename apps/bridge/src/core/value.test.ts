import { expect, it } from 'vitest';
import { valueReader } from './value.ts';

it.each([
  [0.57, 57],
  [Math.fround(0.57), 57],
  [0.123456789, 12.3456789],
  ['NaN', 'NaN'],
  ['-Infinity', -Infinity],
  [null, null],
  [undefined, null],
  ['text', 'text'],
])('scales %s by 100 to %s', (data, expected) => {
  expect(valueReader({ field: 'data', numeric: { scale: 100 } })({ data })).toBe(expected);
});

it('adds the offset after scaling', () => {
  expect(valueReader({ field: 'data', numeric: { scale: 1.8, offset: 32 } })({ data: 20 })).toBe(68);
});
