import { Refusal } from '@fleetless/contracts/errors';
import pLimit, { type LimitFunction } from 'p-limit';

const MAX_WAITING = 100;

export type Turns = <T>(orgId: string, work: () => Promise<T>) => Promise<T>;

/** Does each org's work one piece at a time. What waits holds nothing that other orgs need. */
export function createTurns(what: string): Turns {
  const queues = new Map<string, { limit: LimitFunction; length: number }>();

  return async (orgId, work) => {
    const queue = queues.get(orgId) ?? { limit: pLimit(1), length: 0 };
    if (queue.length >= MAX_WAITING) {
      const message = `An organisation may have ${MAX_WAITING} ${what} under way. Send fewer at once.`;
      throw new Refusal('rate_limited', message, { limit: MAX_WAITING, retry_after_ms: 1000 });
    }
    queues.set(orgId, queue);
    queue.length++;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.length === 0) queues.delete(orgId);
    }
  };
}
