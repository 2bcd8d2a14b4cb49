import type { Status } from './job.ts';

/** A robot that reports ends faster than they can be written loses the excess, and is asked again at its next hello. */
const MAX_WAITING = 1000;

export interface Outbox {
  add(id: string, status: Status): void;
  /** Writes what is waiting. If that fails it stays, for the next flush. */
  flush(): Promise<void>;
}

/** One link's changes of state on their way to the database, one at a time and in order. */
export function createOutbox(write: (id: string, status: Status) => Promise<unknown>): Outbox {
  const waiting: { id: string; status: Status }[] = [];
  let flushing: Promise<void> | undefined;

  async function writeAll(): Promise<void> {
    try {
      for (let next = waiting[0]; next; next = waiting[0]) {
        await write(next.id, next.status);
        waiting.shift();
      }
    } finally {
      flushing = undefined;
    }
  }

  return {
    add(id, status) {
      if (waiting.length < MAX_WAITING) waiting.push({ id, status });
    },
    async flush() {
      if (waiting.length > 0) await (flushing ??= writeAll());
    },
  };
}
