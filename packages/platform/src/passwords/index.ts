import { Refusal } from '@fleetless/contracts/errors';
import { argon2id, hash, verify } from 'argon2';
import pLimit from 'p-limit';
import { z } from 'zod';

export const MIN_PASSWORD_LENGTH = 12;
const MAX_PASSWORD_LENGTH = 256;

// OWASP's recommended cost for argon2id.
const COST = { type: argon2id, memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 } as const;
const MAX_WAITING = 200;

// One hash at a time, so that a burst of sign-ins leaves the other cores and libuv's threads to everyone else.
const queue = pLimit(1);

export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `must have at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH, `must have at most ${MAX_PASSWORD_LENGTH} characters`)
  .describe('The new password.');

export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password.normalize('NFKC'), COST));
}

/** Does one hash's work whether or not there is a stored one, so that its duration tells nothing. */
export async function verifyPassword(stored: string | null | undefined, password: string): Promise<boolean> {
  if (stored) return inTurn(() => verify(stored, password.normalize('NFKC')));
  await hashPassword(password);
  return false;
}

async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (queue.pendingCount >= MAX_WAITING) {
    throw new Refusal('unavailable', 'Too many people are signing in right now. Try again in a moment.');
  }
  return queue(work);
}
