import { expect, it } from 'vitest';
import { reassembler } from './fragments.ts';

it('puts interleaved messages together in order', () => {
  const take = reassembler(1000);
  const results = [
    take({ id: 1, num: 1, total: 2.5, data: 'b' }),
    take({ id: 2, num: 0, total: 2, data: 'x' }),
    take({ id: 1, num: 0, total: 2.5, data: 'a' }),
    take({ id: 2, num: 1, total: 2, data: 'y' }),
  ];
  expect(results).toEqual([undefined, undefined, 'ab', 'xy']);
});

it('gives up on a message past its limit, and takes the next', () => {
  const take = reassembler(1000);
  take({ id: 1, num: 0, total: 9, data: 'a'.repeat(600) });

  expect(() => take({ id: 1, num: 1, total: 9, data: 'a'.repeat(600) })).toThrow('longer than 1000');
  expect(take({ id: 2, num: 0, total: 1, data: 'z'.repeat(600) })).toHaveLength(600);
});
