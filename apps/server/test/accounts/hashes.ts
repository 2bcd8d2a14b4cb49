import { hash, verify } from 'argon2';
import { vi } from 'vitest';

/** How often the real argon2 ran meanwhile. The test's file must call `vi.mock('argon2', { spy: true })`. */
export async function countHashes<T>(work: () => Promise<T>) {
  const calls = () => vi.mocked(hash).mock.calls.length + vi.mocked(verify).mock.calls.length;
  const before = calls();
  const result = await work();
  return { result, hashes: calls() - before };
}
