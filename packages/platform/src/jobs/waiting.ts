import type { Topic } from '../cluster/index.ts';
import type { Job } from './job.ts';

export interface Watch extends Disposable {
  /** Waits until all of these have ended, but no longer than `ms`, and gives those that have. */
  ended(ids: string[], ms: number): Promise<ReadonlyMap<string, Job>>;
}

export interface Waiting {
  /** Starts to collect the ends of these robots' jobs. Watch first and look second, so that no end falls between. */
  watch(robotIds: string[]): Watch;
  /** What the promise gives, or undefined after `ms` or when the server shuts down. */
  within<T>(ms: number, promise?: Promise<T>): Promise<T | undefined>;
  /** Ends every wait, now and from now on, so that no request holds up a shutdown. */
  drain(): void;
  isDraining(): boolean;
}

export function createWaiting(ends: Topic<Job>): Waiting {
  const watchers = new Map<string, Set<(job: Job) => void>>();
  const sleepers = new Set<() => void>();
  let draining = false;
  ends.subscribe((job) => watchers.get(job.robot_id)?.forEach((tell) => tell(job)));

  async function within<T>(ms: number, promise?: Promise<T>): Promise<T | undefined> {
    const over = Promise.withResolvers<undefined>();
    const wake = (): void => over.resolve(undefined);
    const timer = setTimeout(wake, draining ? 0 : ms);
    sleepers.add(wake);
    try {
      return await (promise ? Promise.race([promise, over.promise]) : over.promise);
    } finally {
      clearTimeout(timer);
      sleepers.delete(wake);
    }
  }

  function watch(robotIds: string[]): Watch {
    const ended = new Map<string, Job>();
    let check: (() => void) | undefined;
    function tell(job: Job): void {
      ended.set(job.id, job);
      check?.();
    }
    for (const id of robotIds) watchers.getOrInsert(id, new Set()).add(tell);

    return {
      async ended(ids, ms) {
        const all = Promise.withResolvers<void>();
        check = () => ids.every((id) => ended.has(id)) && all.resolve();
        check();
        await within(ms, all.promise);
        return ended;
      },
      [Symbol.dispose]() {
        for (const id of robotIds) {
          watchers.get(id)?.delete(tell);
          if (watchers.get(id)?.size === 0) watchers.delete(id);
        }
      },
    };
  }

  return {
    watch,
    within,
    drain() {
      draining = true;
      for (const wake of sleepers) wake();
    },
    isDraining: () => draining,
  };
}
