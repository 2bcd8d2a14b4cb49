import type { BridgeFrame } from '@fleetless/contracts/frames';
import type { AlertRow, KeptRows, LatestRow, SampleRow } from '@fleetless/db';
import { cleaned } from '../access/index.ts';
import type { Link } from '../robots/index.ts';
import { type Clock, newId } from '../runtime/index.ts';
import { isFiring } from './alerts.ts';
import { type Backlog, weightOf } from './backlog.ts';
import { Channel } from './channel.ts';
import { definitionOf, type Latest } from './latest.ts';

interface Outlets {
  clock: Clock;
  historyMs: number;
  samples: Backlog<SampleRow>;
  alerts: Backlog<AlertRow>;
}

/** A smaller difference between a sample's stamp and its arrival is taken for the network's delay. */
const MAX_DELAY_MS = 5000;
/** Lets a topic that runs at the pace of its history keep each sample, though they arrive a little unevenly. */
const INTERVAL_SHARE = 0.95;
const MAX_UNPLACED_CHARACTERS = 4 * 2 ** 20;

/** All datapoints of one link. */
export class Feed {
  channels = new Map<string, Channel>();
  readonly #link: Link;
  readonly #outlets: Outlets;
  /** How far the robot's clock is behind ours, once a live sample has shown it. */
  #skewMs: number | undefined;
  #unplaced: SampleRow[] = [];
  #unplacedWeight = 0;

  constructor(link: Link, outlets: Outlets, kept: KeptRows | undefined) {
    this.#link = link;
    this.#outlets = outlets;
    this.configure();
    for (const { slug, value, at, definition, personal } of kept?.values ?? []) {
      const channel = this.channels.get(slug);
      if (!channel) continue;
      channel.latest = { value: JSON.parse(value), at, definition, personal };
      channel.doubtful = definition !== channel.definition;
    }
    for (const { slug, alert, value, at, personal } of kept?.alerts ?? []) {
      this.channels.get(slug)?.firing.set(alert, { value: JSON.parse(value), at, personal });
    }
  }

  /** Follows the link's configuration. A renamed datapoint is known by its definition, and keeps its state. */
  configure(): void {
    const { exposures } = this.#link.robot;
    const before = this.channels;
    const orphans = [...before].filter(([slug]) => !exposures.has(slug)).map(([, channel]) => channel);
    this.channels = new Map();
    for (const [slug, datapoint] of exposures) {
      if (datapoint.kind !== 'datapoint' || datapoint.builtin) continue;
      const renamed = before.has(slug) ? -1 : orphans.findIndex((old) => old.definition === definitionOf(datapoint));
      const channel = (renamed < 0 ? before.get(slug) : orphans.splice(renamed, 1)[0]) ?? new Channel(datapoint);
      channel.define(datapoint);
      channel.unsaved ||= renamed >= 0;
      this.channels.set(slug, channel);
      if (channel.live && channel.latest) this.#checkAlerts(channel, channel.latest);
    }
  }

  receive({ slug, value = null, timestamp_ms, backfill }: BridgeFrame<'datapoint'>): void {
    const channel = this.channels.get(slug);
    if (!channel || channel.doubtful) return;
    const { enabled, interval_seconds } = channel.datapoint.retention;
    const intervalMs = interval_seconds * 1000 * INTERVAL_SHARE;

    if (backfill) {
      if (!enabled || Math.abs(timestamp_ms - channel.backfilledAt) < intervalMs) return;
      channel.backfilledAt = timestamp_ms;
      return this.#backfill(this.#sample(channel, value, timestamp_ms));
    }

    const now = this.#outlets.clock.now();
    if (!channel.accept(value, timestamp_ms, now) || !channel.latest) return;
    this.#skewMs = now - timestamp_ms;
    if (this.#unplaced.length > 0) this.placeBackfill();
    this.#checkAlerts(channel, channel.latest);
    if (enabled && now - channel.recordedAt >= intervalMs) {
      channel.recordedAt = now;
      this.#outlets.samples.add(this.#sample(channel, value, now));
    }
  }

  /** Moves backfilled samples onto our clock and into history. With no live sample to go by, the robot is believed. */
  placeBackfill(): void {
    const { clock, historyMs, samples } = this.#outlets;
    const now = clock.now();
    const skewMs = Math.abs(this.#skewMs ?? 0) > MAX_DELAY_MS ? (this.#skewMs ?? 0) : 0;
    for (const sample of this.#unplaced.splice(0)) {
      const at = sample.at + skewMs;
      if (at >= now - historyMs && at <= now + MAX_DELAY_MS) samples.add({ ...sample, at });
    }
    this.#unplacedWeight = 0;
  }

  async save(write: (row: LatestRow) => Promise<void>): Promise<void> {
    const unsaved = [...this.channels].filter(([, channel]) => channel.unsaved);
    await Promise.all(
      unsaved.map(async ([slug, channel]) => {
        const { latest } = channel;
        if (latest) await write({ ...latest, robot_id: this.#link.robotId, slug, value: JSON.stringify(latest.value) });
        channel.unsaved = channel.latest !== latest;
      }),
    );
  }

  #backfill(sample: SampleRow): void {
    this.#unplaced.push(sample);
    this.#unplacedWeight += weightOf(sample);
    if (this.#skewMs !== undefined || this.#unplacedWeight > MAX_UNPLACED_CHARACTERS) this.placeBackfill();
  }

  #checkAlerts(channel: Channel, latest: Latest): void {
    for (const [key, alert] of channel.alerts) {
      const wasFiring = channel.firing.has(key);
      const firing = isFiring(alert, latest.value, wasFiring);
      if (firing === wasFiring) continue;
      if (firing) channel.firing.set(key, latest);
      else channel.firing.delete(key);
      this.#outlets.alerts.add({ ...this.#sample(channel, latest.value, latest.at), id: newId(), alert: key, firing });
    }
  }

  // jsonb takes no NUL, and no caller is ever shown one.
  #sample({ datapoint: { slug, personal } }: Channel, value: unknown, at: number): SampleRow {
    return {
      robot_id: this.#link.robotId,
      slug,
      at,
      value: JSON.stringify(cleaned(value)),
      personal: personal ?? null,
    };
  }
}
