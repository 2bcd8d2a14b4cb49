import { setTimeout as pause } from 'node:timers/promises';
import type { Platform } from '@fleetless/platform';

const NOTICE_MS = { alone: 500, replica: 3000 };
// Below the 30 s after which Kubernetes, and our Compose file, kill a server.
const DEADLINE_MS = 25_000;

/** Resolves at the first signal to stop. Later ones are ignored, because npm forwards what the terminal has sent too. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}

/** Ends the waits for jobs, and serves on for a moment with /readyz at 503, so that a load balancer can turn away. */
export async function giveNotice({ log, jobs, cluster }: Platform): Promise<void> {
  log.info('Shutting down');
  setTimeout(() => {
    log.error(`The shutdown has taken ${DEADLINE_MS / 1000} s, and is cut short`);
    process.exit(1);
  }, DEADLINE_MS).unref();

  jobs.drain();
  await pause(cluster.shared ? NOTICE_MS.replica : NOTICE_MS.alone);
}
