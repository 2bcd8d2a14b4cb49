import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_TEXT_LENGTH, shorten } from './shorten.ts';

test('a long list keeps its start, and the answer says how much there was', () => {
  const shortened = shorten({ slug: 'scan', value: { ranges: Array.from({ length: 100_000 }, (_, index) => index) } });
  expect(shortened).toMatchObject({
    slug: 'scan',
    value: { ranges: expect.arrayContaining([0, 1, 2]) },
    shortened: {
      advice: expect.stringContaining('field'),
      cuts: [{ path: 'value.ranges', kept: 4096, total: 100_000 }],
    },
  });
});

test('long texts are cut before any row is left out', () => {
  const exposures = Array.from({ length: 200 }, () => ({ description: 'x'.repeat(2000) }));
  expect(shorten({ exposures })).toHaveProperty('exposures.length', 200);
});

test("a configuration's text stays whole", () => {
  const draft = { source: '#'.repeat(200_000), revision: 1 };
  expect(shorten(draft)).toEqual(draft);
});

test('whatever is repeated, the answer fits', async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), (item) => {
      const value = { list: Array(3000).fill(item), map: Object.fromEntries(Array(3000).fill(item).entries()) };
      expect(JSON.stringify(shorten({ value })).length).toBeLessThanOrEqual(MAX_TEXT_LENGTH);
    }),
    { seed: 1, numRuns: 10 },
  );
});
