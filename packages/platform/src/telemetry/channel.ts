import { isDeepStrictEqual } from 'node:util';
import { type Alert, type DatapointExposure, Sampler } from '@fleetless/contracts/config';
import type { BridgeFrame } from '@fleetless/contracts/frames';
import { definitionOf, type Latest } from './latest.ts';

// One sample that is stamped a little earlier than the last is late. When the last is getting old, and the stamp is far
// earlier or follows another early one, the robot's clock has stepped back.
const PATIENCE_MS = 2000;
const MAX_LATENESS_MS = 60_000;
// A datapoint earns one write of its latest value in this time. It may spend a few ahead, but only on changes.
const SAVE_EVERY_MS = 10_000;
const SAVES_AHEAD = 5;
/** A value up to this size is cheap to hold, compare and store. */
export const SMALL_BYTES = 4096;

export type Reading = Pick<Latest, 'value' | 'at' | 'personal'>;

/** Where the samples go that history keeps. A buffered one is still on the robot's clock. */
export interface Recorders {
  live(this: void, channel: Channel, reading: Reading): void;
  buffered(this: void, channel: Channel, reading: Reading): void;
}

/** One datapoint on one link. */
export class Channel {
  datapoint: DatapointExposure;
  definition: string;
  alerts: [key: string, alert: Alert][];
  latest: Latest | undefined;
  /** Whether `latest` came on this link, and not from storage. */
  live = false;
  /** What the database has of `latest`. */
  saved: Latest | undefined;
  /** The largest value on this link, which is what it may cost to hold. */
  peakBytes = 0;
  /** The datapoint has been redefined, so until the bridge has applied that, a sample may mean either. */
  doubtful = false;
  /** A different value has come that is either very late or from after a clock's step. No guard may rest on `latest`. */
  disputed = false;
  /** Why the newest value is not here. */
  dropped: Pick<BridgeFrame<'datapoint_dropped'>, 'bytes' | 'limit_bytes'> | undefined;
  /** The value that fired each alert that is firing. */
  readonly firing = new Map<string, Reading>();
  /** The last value that turned each alert, until it is written. One that flaps costs no more than one that does not. */
  readonly turned = new Map<string, Reading>();
  readonly history: Sampler<Reading>;
  readonly backfill: Sampler<Reading>;

  #savesPaidAt = 0;
  #recordedAt = 0;
  #stamp = 0;
  #earlyStamp = Number.POSITIVE_INFINITY;

  constructor(datapoint: DatapointExposure, { live, buffered }: Recorders) {
    this.history = new Sampler((reading) => {
      // History has one row a millisecond, and a change may come in the same one as the sample before it.
      this.#recordedAt = Math.max(reading.at, this.#recordedAt + 1);
      live(this, { ...reading, at: this.#recordedAt });
    });
    this.backfill = new Sampler((reading) => buffered(this, reading));
    this.datapoint = datapoint;
    this.definition = definitionOf(datapoint);
    this.alerts = enabledAlerts(datapoint);
  }

  define(datapoint: DatapointExposure): void {
    if (definitionOf(datapoint) !== this.definition) {
      this.doubtful = true;
      this.live = false;
      this.dropped = undefined;
    }
    this.datapoint = datapoint;
    this.definition = definitionOf(datapoint);
    this.alerts = enabledAlerts(datapoint);
  }

  /** False for a sample that was overtaken by a newer one. */
  accept(value: unknown, stamp: number, now: number): boolean {
    if (this.live && this.latest && stamp < this.#stamp) {
      const stepped = stamp > this.#earlyStamp || this.#stamp - stamp > MAX_LATENESS_MS;
      this.#earlyStamp = stamp;
      if (now - this.latest.at < PATIENCE_MS) return false;
      this.disputed ||= value !== this.latest.value;
      if (!stepped) return false;
    }
    this.#stamp = stamp;
    this.#earlyStamp = Number.POSITIVE_INFINITY;
    this.latest = { value, at: now, definition: this.definition, personal: this.datapoint.personal ?? null };
    this.live = true;
    this.disputed = false;
    this.dropped = undefined;
    return true;
  }

  /** Whether to write `latest` now: a first value or a change at once, and a stream of them once in a while. */
  claimSave(now: number): boolean {
    const { latest, saved } = this;
    const aheadMs = this.#savesPaidAt - now;
    if (latest === saved || aheadMs > SAVES_AHEAD * SAVE_EVERY_MS) return false;
    const canWait = saved && (this.peakBytes > SMALL_BYTES || isDeepStrictEqual(latest?.value, saved.value));
    if (aheadMs > 0 && canWait) return false;
    this.#savesPaidAt = Math.max(this.#savesPaidAt, now) + SAVE_EVERY_MS;
    return true;
  }
}

function enabledAlerts(datapoint: DatapointExposure): [string, Alert][] {
  return Object.entries(datapoint.alerts).filter(([, alert]) => alert.enabled);
}
