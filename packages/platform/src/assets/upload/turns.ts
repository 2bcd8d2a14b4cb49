import { Refusal } from '@fleetless/contracts/errors';

const AT_ONCE = 16;

/** Bounds what one org can have half-written on this replica's disk. */
export function createUploadTurns(): (orgId: string) => Disposable {
  const running = new Map<string, number>();

  function count(orgId: string, change: number): void {
    const now = (running.get(orgId) ?? 0) + change;
    if (now === 0) running.delete(orgId);
    else running.set(orgId, now);
  }

  return (orgId) => {
    if (running.get(orgId) === AT_ONCE) {
      const message = `An organisation may have ${AT_ONCE} uploads under way. Wait for one to end.`;
      throw new Refusal('rate_limited', message, { limit: AT_ONCE, retry_after_ms: 5000 });
    }
    count(orgId, 1);
    return { [Symbol.dispose]: () => count(orgId, -1) };
  };
}
