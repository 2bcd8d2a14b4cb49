import { setTimeout as sleep } from 'node:timers/promises';

/** Only what will never happen takes this long, even on a crowded machine. The sweep of open jobs runs each minute. */
export const PATIENCE_MS = 120_000;

/** Whether `holds` comes true in time. A try that throws counts as a no. */
export async function comesTrue(holds: () => Promise<unknown>): Promise<boolean> {
  const end = performance.now() + PATIENCE_MS;
  while (!(await holds().catch(() => false))) {
    if (performance.now() > end) return false;
    await sleep(200);
  }
  return true;
}
