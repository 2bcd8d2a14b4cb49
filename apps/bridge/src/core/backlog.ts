import type { BridgeDocument } from '@fleetless/contracts/config/runtime';

const DEFAULT_CAPACITY = 1000;

export interface Sample {
  value: unknown;
  timestamp_ms: number;
}

export interface Backlog {
  keep(sample: Sample): void;
  /** Removes and gives the oldest samples. */
  take(count: number): Sample[];
}

/** What history would have missed while the link was down: one sample an interval, the newest when it is full. */
export function createBacklog(retention: BridgeDocument['datapoints'][string]['retention']): Backlog {
  const { enabled, interval_seconds, max_buffer_values = DEFAULT_CAPACITY } = retention;
  const samples: Sample[] = [];
  let nextAt = 0;

  return {
    keep(sample) {
      if (!enabled || performance.now() < nextAt) return;
      nextAt = performance.now() + interval_seconds * 1000;
      if (samples.push(sample) > max_buffer_values) samples.shift();
    },
    take: (count) => samples.splice(0, count),
  };
}
