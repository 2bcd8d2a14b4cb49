import { Refusal } from '@fleetless/contracts/errors';
import pLimit, { type LimitFunction } from 'p-limit';

export type Turns = <T>(key: string, work: () => Promise<T>) => Promise<T>;

/** Does the work of each key, such as an org, one piece at a time. What waits holds nothing that other keys need. */
export function createTurns(most: number, what: string): Turns {
  const queues = new Map<string, { limit: LimitFunction; length: number }>();

  return async (key, work) => {
    const queue = queues.getOrInsertComputed(key, () => ({ limit: pLimit(1), length: 0 }));
    if (queue.length >= most) {
      const message = `At most ${most} ${what} may be under way. Send fewer at once.`;
      throw new Refusal('rate_limited', message, { limit: most, retry_after_ms: 1000 });
    }
    queue.length++;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.length === 0) queues.delete(key);
    }
  };
}
