import { hash, randomBytes } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

/** What is stored in place of a secret. 256 random bits need no salt and no stretching. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export function newSecret(prefix = ''): { secret: string; hash: string } {
  const secret = prefix + randomBytes(32).toString('base64url');
  return { secret, hash: hashSecret(secret) };
}

/** Equal for equal JSON values, whatever the order of their keys. */
export function digestOf(value: unknown): string {
  return hash('sha256', stringify(value) ?? '', 'base64url');
}
