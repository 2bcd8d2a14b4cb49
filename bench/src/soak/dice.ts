import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Dice {
  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number;
  oneIn(times: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
  pause(atMostMs: number): Promise<void>;
  /** Dice of an actor's own, so that its choices do not depend on how fast the others are. */
  of(actor: string): Dice;
}

export function createDice(seed: string): Dice {
  let throws = 0;
  const below = (limit: number): number => hash('sha256', `${seed} ${throws++}`, 'buffer').readUInt32BE() % limit;
  return {
    below,
    oneIn: (times) => below(times) === 0,
    pick(items) {
      const item = items[below(items.length)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
    shuffled: (items) =>
      items
        .map((item) => ({ item, rank: below(2 ** 32) }))
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
    pause: (atMostMs) => sleep(below(atMostMs)),
    of: (actor) => createDice(`${seed}/${actor}`),
  };
}
