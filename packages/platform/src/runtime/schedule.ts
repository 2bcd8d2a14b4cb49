import type { Database } from '@fleetless/db';
import type { Logger } from 'pino';
import { type Clock, MINUTE_MS } from './time.ts';

/** Periodic work, each run of which is done by one replica of the cluster. */
export interface Schedule {
  every(name: string, intervalMs: number, work: () => Promise<void>): void;
  /** Runs the tasks that are due. */
  tick(): Promise<void>;
  start(): void;
  stop(): Promise<void>;
}

export function createSchedule(database: Database, clock: Clock, log: Logger): Schedule {
  const tasks: { name: string; intervalMs: number; work: () => Promise<void> }[] = [];
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();

  async function runDue(): Promise<void> {
    for (const { name, intervalMs, work } of tasks) {
      try {
        const now = clock.now();
        if (await database.crossTenant.housekeeping.claimRun(name, new Date(now), new Date(now - intervalMs)))
          await work();
      } catch (error) {
        log.error({ err: error, task: name }, 'A periodic task failed');
      }
    }
  }

  function tick(): Promise<void> {
    running = running.then(runDue);
    return running;
  }

  return {
    every: (name, intervalMs, work) => void tasks.push({ name, intervalMs, work }),
    tick,
    start() {
      timer = setInterval(() => void tick(), MINUTE_MS).unref();
    },
    async stop() {
      clearInterval(timer);
      await running;
    },
  };
}
