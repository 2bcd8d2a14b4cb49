import type { Logger } from 'pino';

/** Periodic work of this replica, one run at a time. Gives the function that stops it and waits for the last run. */
export function repeat(
  intervalMs: number,
  work: () => Promise<void>,
  log: Logger,
  failure: string,
): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch((error: unknown) => log.warn({ err: error }, failure))
      .finally(() => {
        running = undefined;
      });
  }, intervalMs).unref();

  return async () => {
    clearInterval(timer);
    await running;
  };
}
