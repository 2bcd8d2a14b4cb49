import { bridgeDocumentSchema } from '@fleetless/contracts/config/runtime';
import type { BridgeFrameInput } from '@fleetless/contracts/frames';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Driver, Message } from '../driver.ts';
import { simulate } from '../index.ts';
import { createDatapoints } from './datapoints.ts';
import { SILENT } from './log.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function datapoint(entry: object = {}) {
  const frames: BridgeFrameInput[] = [];
  const network = { congested: false };
  let onMessage: (message: Message) => void;
  const driver: Driver = {
    ...simulate('rover'),
    subscribe(_topic, _intervalMs, listener) {
      onMessage = listener;
      return { isLive: async () => true, close() {} };
    },
  };
  const send = (frame: BridgeFrameInput) => {
    frames.push(frame);
    return 'sent' as const;
  };
  const datapoints = createDatapoints({
    driver,
    log: SILENT,
    link: { send, sendSnapshot() {}, congested: () => network.congested },
  });
  const level = { topic: '/level', type: 'std_msgs/msg/Int32', field: 'data', ...entry };
  datapoints.apply(bridgeDocumentSchema.parse({ fleetless: 1, datapoints: { level } }));

  const samples = () => frames.filter((frame) => frame.type === 'datapoint');
  return {
    ...datapoints,
    network,
    live: () =>
      samples()
        .filter(({ backfill }) => !backfill)
        .map(({ value }) => value),
    backfilled: () => samples().filter(({ backfill }) => backfill),
    async emit(values: number[], everyMs: number) {
      for (const data of values) {
        onMessage({ data });
        await vi.advanceTimersByTimeAsync(everyMs);
      }
    },
  };
}

describe('a datapoint', () => {
  it('is throttled without losing the last change', async () => {
    const { resume, emit, live } = datapoint({ rate_throttle_hz: 1 });
    resume();
    await emit([1, 2, 3, 4], 100);
    expect(live()).toEqual([1]);

    await vi.advanceTimersByTimeAsync(5000);
    expect(live()).toEqual([1, 4]);
  });

  it('keeps only its newest value while the network is behind', async () => {
    const { resume, emit, live, network } = datapoint();
    resume();
    network.congested = true;
    await emit([1, 2, 3], 300);
    network.congested = false;

    await vi.advanceTimersByTimeAsync(1000);
    expect(live()).toEqual([3]);
  });

  it.each([
    ['a stream that still flows', 100, 0, [3]],
    ['a stream that has stopped', 100, 3000, []],
    ['a topic that only speaks on change', 60_000, 600_000, [3]],
  ])('is restated or not after a reconnect: %s', async (_what, everyMs, silenceMs, expected) => {
    const { resume, emit, live } = datapoint();
    await emit([1, 2, 3], everyMs);
    await vi.advanceTimersByTimeAsync(silenceMs);

    resume();
    await vi.advanceTimersByTimeAsync(0);
    expect(live()).toEqual(expected);
  });

  it('backfills one sample an interval and the last change, with their own times, and the newest when the buffer is full', async () => {
    const { resume, emit, backfilled } = datapoint({
      retention: { enabled: true, interval_seconds: 2, max_buffer_values: 30 },
    });
    const start = Date.now();
    await emit([...Array(100).keys()], 1000);

    resume();
    await vi.advanceTimersByTimeAsync(5000);
    const expected = [...Array.from({ length: 29 }, (_, index) => 42 + 2 * index), 99];
    expect(backfilled()).toMatchObject(expected.map((value) => ({ value, timestamp_ms: start + 1000 * value })));
  });

  it('buffers nothing without history', async () => {
    const { resume, emit, backfilled } = datapoint();
    await emit([1, 2], 400_000);

    resume();
    await vi.advanceTimersByTimeAsync(5000);
    expect(backfilled()).toEqual([]);
  });
});
