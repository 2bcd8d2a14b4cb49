import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sampler } from './sampler.ts';

function thinned(samples: { at: number; value: number }[]) {
  const kept: typeof samples = [];
  const sampler = new Sampler<(typeof samples)[number]>((sample) => kept.push(sample));
  for (const sample of samples) sampler.offer(sample, sample.at, 10);
  sampler.settle();
  return kept;
}

test('a topic at the pace of its history keeps every sample, though it jitters', () => {
  const samples = [0, 9800, 20_100, 29_900].map((at) => ({ at, value: 1 }));
  expect(thinned(samples)).toEqual(samples);
});

test('whatever the pace, history stays in order, near one sample an interval, and ends on the last value', async () => {
  const steps = fc.array(fc.record({ gap: fc.integer({ min: 1, max: 25_000 }), value: fc.nat(2) }), { minLength: 1 });
  const property = fc.property(steps, (drawn) => {
    let now = 0;
    const samples = drawn.map(({ gap, value }) => ({ at: (now += gap), value }));
    const kept = thinned(samples);
    expect(kept).toEqual(samples.filter((sample) => kept.includes(sample)));
    expect(kept.length).toBeLessThanOrEqual(now / 9500 + 2);
    expect(kept.at(-1)?.value).toBe(samples.at(-1)?.value);
  });
  await fc.assert(property, { seed: 1 });
});
