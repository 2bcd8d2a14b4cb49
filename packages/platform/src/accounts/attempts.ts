import { z } from 'zod';
import type { Services } from '../operation/index.ts';
import { newId, type Runtime } from '../runtime/index.ts';
import { type Limit, sourceOf } from '../throttle/index.ts';
import { defineTicket } from './tickets.ts';

const PER_SOURCE: Limit = { what: 'failed sign-ins from one network', attempts: 100, minutes: 10 };
const PER_VISITOR: Limit = { what: 'failed sign-ins to one address from one place', attempts: 10, minutes: 15 };
const PER_ADDRESS: Limit = { what: 'failed sign-ins to one address from new browsers', attempts: 30, minutes: 15 };

/** Marks a browser in which an address has signed in before. It opens nothing, and only has a count of its own. */
export const knownBrowser = defineTicket(
  'known browser',
  180 * 24 * 60,
  z.object({ email: z.string(), id: z.string() }),
);

export function markBrowser(runtime: Runtime, email: string): Promise<string> {
  return knownBrowser.seal(runtime, { email, id: newId() });
}

export interface Visitor {
  ip: string;
  browserMark?: string | undefined;
}

/**
 * Counts a try at a password before it is hashed, and gives the function that takes it back if it was right. One
 * stranger runs into their own limit long before the address's, and even many cannot shut out a known browser.
 */
export async function countAttempt(services: Services, email: string, visitor: Visitor): Promise<() => Promise<void>> {
  const { throttle } = services;
  const browser = await knownBrowser.open(services, visitor.browserMark);
  const source = sourceOf(visitor.ip);
  const own = `${browser?.email === email ? browser.id : source} ${email}`;
  const shared = browser?.email !== email;

  if (shared) await throttle.count(PER_SOURCE, source);
  await throttle.count(PER_VISITOR, own);
  if (shared) await throttle.count(PER_ADDRESS, email);

  return async () => {
    await throttle.clear(PER_VISITOR, own);
    if (shared) await Promise.all([throttle.refund(PER_SOURCE, source), throttle.refund(PER_ADDRESS, email)]);
  };
}
