import type { Alert, DatapointExposure } from '@fleetless/contracts/config';
import type { BridgeFrame } from '@fleetless/contracts/frames';
import { definitionOf, type Latest } from './latest.ts';

// One sample that is stamped a little earlier than the last is late. When the last is getting old, and the stamp is far
// earlier or follows another early one, the robot's clock has stepped back.
const PATIENCE_MS = 2000;
const MAX_LATENESS_MS = 60_000;

/** One datapoint on one link. */
export class Channel {
  datapoint: DatapointExposure;
  definition: string;
  alerts: [key: string, alert: Alert][];
  latest: Latest | undefined;
  /** Whether `latest` came on this link, and not from storage. */
  live = false;
  unsaved = false;
  /** The datapoint has been redefined, so until the bridge has applied that, a sample may mean either. */
  doubtful = false;
  /** A different value has come that is either very late or from after a clock's step. No guard may rest on `latest`. */
  disputed = false;
  /** Why the newest value is not here. */
  dropped: Pick<BridgeFrame<'datapoint_dropped'>, 'bytes' | 'limit_bytes'> | undefined;
  /** The value that fired each alert that is firing. */
  readonly firing = new Map<string, Pick<Latest, 'value' | 'at' | 'personal'>>();
  recordedAt = Number.NEGATIVE_INFINITY;
  backfilledAt = Number.NEGATIVE_INFINITY;

  #stamp = 0;
  #earlyStamp = Number.POSITIVE_INFINITY;

  constructor(datapoint: DatapointExposure) {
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
    this.unsaved = true;
    this.dropped = undefined;
    return true;
  }
}

function enabledAlerts(datapoint: DatapointExposure): [string, Alert][] {
  return Object.entries(datapoint.alerts).filter(([, alert]) => alert.enabled);
}
