import type { BridgeDocument } from '@fleetless/contracts/config/runtime';
import { MAX_BRIDGE_FRAME_BYTES, stringifyJson } from '@fleetless/contracts/frames';
import type { Message } from '../driver.ts';
import { createBacklog, type Sample } from './backlog.ts';
import type { Context } from './context.ts';
import { valueReader } from './value.ts';

type Entry = BridgeDocument['datapoints'][string];

const CONGESTION_WAIT_MS = 200;
/** A topic that repeats at least this often is a stream, and its silence means that it has stopped. */
const STREAM_GAP_MS = 10_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface Datapoint {
  /** From now on samples go to the platform, starting with the last one if it is still current. */
  resume(): Promise<void>;
  /** From now on samples go to the backlog. */
  pause(): void;
  /** Sends up to `count` samples of the backlog, and says how many there were. */
  backfill(count: number): number;
  close(): void;
}

export function bindDatapoint({ driver, link }: Context, slug: string, entry: Entry): Datapoint {
  const intervalMs = entry.rate_throttle_hz ? Math.min(1000 / entry.rate_throttle_hz, MAX_TIMER_MS) : 0;
  const readValue = valueReader(entry);
  const backlog = createBacklog(entry.retention);
  let live = false;
  let latest: Sample | undefined;
  let unsent = false;
  let cooling: NodeJS.Timeout | undefined;
  let arrivals: number[] = [];

  function onMessage(message: Message): void {
    latest = { value: readValue(message), timestamp_ms: Date.now() };
    arrivals = [performance.now(), ...arrivals.slice(0, 2)];
    unsent = true;
    if (live) flush();
    else backlog.keep(latest);
  }

  // A sample that may not go yet waits, so the last change always arrives.
  function flush(): void {
    if (!live || !unsent || !latest || cooling) return;
    if (link.congested()) return coolDown(CONGESTION_WAIT_MS);
    unsent = false;
    send(latest);
    if (intervalMs > 0) coolDown(intervalMs);
  }

  function coolDown(ms: number): void {
    cooling = setTimeout(() => {
      cooling = undefined;
      flush();
    }, ms);
  }

  function send(sample: Sample): void {
    if (link.send({ type: 'datapoint', slug, ...sample }) !== 'too_large') return;
    link.send({
      type: 'datapoint_dropped',
      slug,
      reason: 'too_large',
      bytes: Buffer.byteLength(stringifyJson(sample.value)),
      limit_bytes: MAX_BRIDGE_FRAME_BYTES,
      timestamp_ms: sample.timestamp_ms,
    });
  }

  function pause(): void {
    live = false;
    clearTimeout(cooling);
    cooling = undefined;
  }

  const subscription = driver.subscribe({ name: entry.topic, type: entry.type }, intervalMs, onMessage);

  return {
    async resume() {
      const last = latest;
      live = true;
      unsent = false;
      // The platform takes what it receives as fresh, and interlocks rely on that.
      if (!last || hasStalled(arrivals) || !(await subscription.isLive()) || latest !== last) return;
      latest = { value: last.value, timestamp_ms: Date.now() };
      unsent = true;
      flush();
    },
    pause,
    backfill(count) {
      const samples = backlog.take(count);
      for (const sample of samples) link.send({ type: 'datapoint', slug, ...sample, backfill: true });
      return samples.length;
    },
    close() {
      pause();
      subscription.close();
    },
  };
}

function hasStalled([last, , third]: number[]): boolean {
  if (last === undefined || third === undefined) return false;
  const twoGaps = last - third;
  return twoGaps <= 2 * STREAM_GAP_MS && performance.now() - last > Math.max(twoGaps, 1000);
}
