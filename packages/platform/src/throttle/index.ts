import { createHmac } from 'node:crypto';
import { Refusal } from '@fleetless/contracts/errors';
import ipaddr from 'ipaddr.js';
import { counted, HOUR_MS, MINUTE_MS, type Runtime } from '../runtime/index.ts';

export interface Limit {
  /** What is counted, as the refusal names it: "sign-in attempts from this network". */
  what: string;
  attempts: number;
  minutes: number;
}

/** Counts what anonymous callers try, across replicas. */
export interface Throttle {
  /** Counts one attempt, and refuses with `rate_limited` past the limit. */
  count(limit: Limit, key: string): Promise<void>;
  /** Takes back an attempt that turned out to be honest. */
  refund(limit: Limit, key: string): Promise<void>;
  clear(limit: Limit, key: string): Promise<void>;
  /** True only the first time that a key comes within that many minutes. */
  once(key: string, minutes: number): Promise<boolean>;
}

declare module '../operation/context.ts' {
  interface Services {
    throttle: Throttle;
  }
}

export function createThrottle({ database, settings, vault, schedule }: Runtime): Throttle {
  const { throttles } = database.crossTenant;
  schedule.every('throttles', HOUR_MS, throttles.deleteExpired);

  // People type passwords into the address field, so the table holds nothing that was typed.
  const rowOf = ({ what }: Pick<Limit, 'what'>, key: string): string =>
    createHmac('sha256', vault.key('throttle')).update(`${what}\n${key}`).digest('base64url');

  return {
    async count(limit, key) {
      const allowed = Math.ceil(limit.attempts * settings.rateLimitScale);
      const { count, remainingMs } = await throttles.add(rowOf(limit, key), 1, limit.minutes * 60);
      if (count <= allowed) return;
      const wait = counted(Math.max(1, Math.ceil(remainingMs / MINUTE_MS)), 'minute');
      throw new Refusal(
        'rate_limited',
        `The limit is ${allowed} ${limit.what} in ${limit.minutes} minutes. Try again in ${wait}.`,
        { limit: allowed, retry_after_ms: Math.max(1, remainingMs) },
      );
    },
    async refund(limit, key) {
      await throttles.add(rowOf(limit, key), -1, limit.minutes * 60);
    },
    clear: (limit, key) => throttles.clear(rowOf(limit, key)),
    once: async (key, minutes) => (await throttles.add(rowOf({ what: 'once' }, key), 1, minutes * 60)).count === 1,
  };
}

/** What counts as one source: an IPv4 address, or an IPv6 /64, since one household has all of that. */
export function sourceOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
