import { type BridgeDocument, Sampler } from '@fleetless/contracts/config/runtime';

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
  const sampler = new Sampler<Sample>((sample) => {
    if (samples.push(sample) > max_buffer_values) samples.shift();
  });

  return {
    keep(sample) {
      if (enabled) sampler.offer(sample, performance.now(), interval_seconds);
    },
    take(count) {
      sampler.settle();
      return samples.splice(0, count);
    },
  };
}
