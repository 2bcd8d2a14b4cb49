import { expect, test } from 'vitest';
import { createTurns } from './turns.ts';

test("an org's pile of work waits for itself, is capped, and holds up no other org", async () => {
  const inTurn = createTurns(100, 'reads');
  const gate = Promise.withResolvers<void>();
  let started = 0;
  const pile = Array.from({ length: 100 }, () =>
    inTurn('busy', () => {
      started++;
      return gate.promise;
    }),
  );

  await expect(inTurn('busy', async () => 'done')).rejects.toMatchObject({ code: 'rate_limited' });
  expect(await inTurn('other', async () => 'done')).toBe('done');
  expect(started).toBe(1);

  gate.reject(new Error('It failed.'));
  await Promise.allSettled(pile);
  expect([started, await inTurn('busy', async () => 'done')]).toEqual([100, 'done']);
});
