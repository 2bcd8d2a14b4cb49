import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Owner } from './owner.ts';

export interface ThrottleQueries {
  /** Adds to a key's count, in a window that opens with its first use. */
  add(key: string, points: number, windowSeconds: number): Promise<{ count: number; remainingMs: number }>;
  clear(key: string): Promise<void>;
  deleteExpired(): Promise<void>;
}

export function throttleQueries({ pool, prisma }: Owner): ThrottleQueries {
  const counters = new RateLimiterPostgres({
    storeClient: pool,
    storeType: 'pool',
    tableName: 'throttles',
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: '',
    // Each caller brings its own limit and window.
    points: 1,
    duration: 1,
  });

  return {
    async add(key, points, windowSeconds) {
      const { consumedPoints, msBeforeNext } = await counters.penalty(key, points, { customDuration: windowSeconds });
      return { count: consumedPoints, remainingMs: msBeforeNext };
    },
    async clear(key) {
      await counters.delete(key);
    },
    async deleteExpired() {
      await prisma.throttle.deleteMany({ where: { expire: { lt: Date.now() } } });
    },
  };
}
