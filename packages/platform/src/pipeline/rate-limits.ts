import { Refusal } from '@fleetless/contracts/errors';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Caller, Operation } from '../operation/index.ts';

export type RateLimits = (caller: Caller, operation: Operation | undefined) => Promise<void>;

type Limit = (key: string) => Promise<unknown>;

/** Each replica counts for itself, which keeps the database out of it. */
export function perMinute(calls: number, what: string, scale: number): Limit {
  const limit = Math.ceil(calls * scale);
  const limiter = new RateLimiterMemory({ points: limit, duration: 60, keyPrefix: '' });
  return (key) =>
    limiter.consume(key).catch((reason: unknown) => {
      if (!(reason instanceof RateLimiterRes)) throw reason;
      const seconds = Math.ceil(reason.msBeforeNext / 1000);
      throw new Refusal('rate_limited', `The limit is ${limit} ${what} a minute. Wait ${seconds} s, and do not loop.`, {
        limit,
        retry_after_ms: Math.max(1, reason.msBeforeNext),
      });
    });
}

export function createRateLimits(scale: number): RateLimits {
  const all = perMinute(1200, 'calls', scale);
  const limits = new Map<string, Limit>();

  function limitOf({ tool, title, effect }: Operation): Limit {
    return limits.getOrInsertComputed(tool ?? title, () =>
      effect === 'read' ? perMinute(600, 'calls of one tool', scale) : perMinute(120, 'calls of one write tool', scale),
    );
  }

  return async ({ actor }, operation) => {
    if (actor.id === null) return;
    if (operation) {
      if (operation.effect !== 'read' && operation.approval === 'never') return;
      // The narrow limit comes first, so that a loop on one tool does not use up the person's other tools.
      await limitOf(operation)(actor.id);
    }
    await all(actor.id);
  };
}
