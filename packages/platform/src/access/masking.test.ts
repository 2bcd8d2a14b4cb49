import { expect, test } from 'vitest';
import { cleaned, mask, touchesPersonal } from './masking.ts';

const KEY = new Uint8Array(32);
const MASKED = expect.stringMatching(/^masked:[\da-f]{16}$/);
const trip = {
  metres: 12,
  riders: [
    { name: 'A', seat: 1 },
    { name: 'B', seat: 2 },
    { name: 'A', seat: 3 },
  ],
};

test.each([
  [['riders[].name'], { metres: 12, riders: [1, 2, 3].map((seat) => ({ name: MASKED, seat })) }],
  [['riders.name'], { metres: 12, riders: [1, 2, 3].map((seat) => ({ name: MASKED, seat })) }],
  [['riders[1]'], { metres: 12, riders: [trip.riders[0], MASKED, trip.riders[2]] }],
  [['riders', 'absent'], { metres: 12, riders: MASKED }],
  [true as const, MASKED],
])('the paths %j mask what they name, and nothing else', (personal, expected) => {
  expect(mask(trip, personal, KEY)).toEqual(expected);
});

test('equal values get equal masks under one key, and others under another', () => {
  const [first, second, third] = mask(['A', 'B', 'A'], ['[]'], KEY) as string[];
  expect(third).toBe(first);
  expect(second).not.toBe(first);
  expect(mask('A', true, new Uint8Array(32).fill(1))).not.toBe(first);
});

test.each([
  [undefined, true],
  ['riders', true],
  ['riders[0].name', true],
  ['riders[0].name.first', true],
  ['riders[0].seat', false],
  ['metres', false],
])('the field %s touches riders[].name: %s', (field, touches) => {
  expect(touchesPersonal(['riders[].name'], field)).toBe(touches);
});

test("a robot's text loses what cannot be seen, in keys too, and keeps other scripts and its lines", () => {
  expect(cleaned({ 'no\u200bte': ['a\0\u202eb\u{e0041}\ud800', 'größe 速度\n2'] })).toEqual({
    note: ['ab', 'größe 速度\n2'],
  });
});
