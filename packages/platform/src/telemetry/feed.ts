import type { BridgeFrame } from '@fleetless/contracts/frames';
import type { AlertRow, KeptRows, LatestRow, SampleRow } from '@fleetless/db';
import { cleaned } from '../access/index.ts';
import type { Link } from '../robots/index.ts';
import { type Clock, newId } from '../runtime/index.ts';
import { isFiring } from './alerts.ts';
import { type Backlog, weightOf } from './backlog.ts';
import { Channel, type Reading, type Recorders, SMALL_BYTES } from './channel.ts';
import { definitionOf, type Latest, personalOf } from './latest.ts';

interface Outlets {
  clock: Clock;
  historyMs: number;
  samples: Backlog<SampleRow>;
  alerts: Backlog<AlertRow>;
  saveLatest(row: LatestRow): Promise<void>;
}

/** A smaller difference between a sample's stamp and its arrival is taken for the network's delay. */
const MAX_DELAY_MS = 5000;
/** What one robot's large values may take of the memory that all share. A small value is never refused. */
const MAX_HELD_BYTES = 8 * 2 ** 20;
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
  readonly #recorders: Recorders = {
    live: (channel, reading) => this.#outlets.samples.add(this.#sample(channel, reading)),
    buffered: (channel, reading) => this.#backfill(this.#sample(channel, reading)),
  };

  constructor(link: Link, outlets: Outlets, kept: KeptRows | undefined) {
    this.#link = link;
    this.#outlets = outlets;
    this.configure();
    for (const { slug, value, at, definition, personal } of kept?.values ?? []) {
      const channel = this.channels.get(slug);
      if (!channel) continue;
      channel.latest = { value: JSON.parse(value), at, definition, personal };
      channel.saved = channel.latest;
      channel.peakBytes = value.length;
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
      const channel =
        (renamed < 0 ? before.get(slug) : orphans.splice(renamed, 1)[0]) ?? new Channel(datapoint, this.#recorders);
      channel.define(datapoint);
      if (renamed >= 0) channel.saved = undefined;
      this.channels.set(slug, channel);
      if (channel.live && channel.latest) this.#checkAlerts(channel, channel.latest);
    }
  }

  receive({ slug, value = null, timestamp_ms, backfill }: BridgeFrame<'datapoint'>, bytes: number): void {
    const channel = this.channels.get(slug);
    if (!channel || channel.doubtful) return;
    const { retention, personal = null } = channel.datapoint;
    const limit_bytes = bytes > Math.max(channel.peakBytes, SMALL_BYTES) ? this.#roomFor(channel) : bytes;
    if (bytes > limit_bytes) {
      if (!backfill) channel.dropped = { bytes, limit_bytes };
      return;
    }
    channel.peakBytes = Math.max(channel.peakBytes, bytes);

    if (backfill) {
      const reading = { value, at: timestamp_ms, personal };
      if (retention.enabled) channel.backfill.offer(reading, timestamp_ms, retention.interval_seconds);
      return;
    }

    const now = this.#outlets.clock.now();
    if (!channel.accept(value, timestamp_ms, now) || !channel.latest) return;
    this.#skewMs = now - timestamp_ms;
    if (this.#unplaced.length > 0) this.#placeBackfill();
    this.#checkAlerts(channel, channel.latest);
    if (retention.enabled) channel.history.offer(channel.latest, now, retention.interval_seconds);
  }

  /** Hands on what is due, or all that is left when the link has closed. Gives the writes of latest values. */
  write(): Promise<void>[] {
    const closed = !this.#link.isOpen;
    const now = this.#outlets.clock.now();
    const saves: Promise<void>[] = [];
    for (const channel of this.channels.values()) {
      channel.history.settle(closed ? undefined : now);
      if (channel.turned.size > 0) this.#writeAlerts(channel);
      if (closed ? channel.latest !== channel.saved : channel.claimSave(now)) saves.push(this.#save(channel));
    }
    return saves;
  }

  /** Takes it that the bridge has sent all that it had buffered. */
  endBackfill(): void {
    for (const channel of this.channels.values()) channel.backfill.settle();
    this.#placeBackfill();
  }

  #roomFor(channel: Channel): number {
    const held = this.channels.values().reduce((sum, other) => (other === channel ? sum : sum + other.peakBytes), 0);
    return Math.max(SMALL_BYTES, MAX_HELD_BYTES - held);
  }

  /** Moves backfilled samples onto our clock and into history. With no live sample to go by, the robot is believed. */
  #placeBackfill(): void {
    const { clock, historyMs, samples } = this.#outlets;
    const now = clock.now();
    const skewMs = Math.abs(this.#skewMs ?? 0) > MAX_DELAY_MS ? (this.#skewMs ?? 0) : 0;
    for (const sample of this.#unplaced.splice(0)) {
      const at = sample.at + skewMs;
      if (at >= now - historyMs && at <= now + MAX_DELAY_MS) samples.add({ ...sample, at });
    }
    this.#unplacedWeight = 0;
  }

  async #save(channel: Channel): Promise<void> {
    const { latest, datapoint } = channel;
    if (!latest) return;
    const value = JSON.stringify(latest.value);
    await this.#outlets.saveLatest({ ...latest, robot_id: this.#link.robotId, slug: datapoint.slug, value });
    channel.saved = latest;
  }

  #backfill(sample: SampleRow): void {
    this.#unplaced.push(sample);
    this.#unplacedWeight += weightOf(sample);
    if (this.#skewMs !== undefined || this.#unplacedWeight > MAX_UNPLACED_CHARACTERS) this.#placeBackfill();
  }

  #checkAlerts(channel: Channel, latest: Latest): void {
    // Each alert would store its own copy of a large value, which no condition can be about.
    if (typeof latest.value === 'object' || (typeof latest.value === 'string' && latest.value.length > SMALL_BYTES))
      return;
    for (const [key, alert] of channel.alerts) {
      const wasFiring = channel.firing.has(key);
      const firing = isFiring(alert, latest.value, wasFiring);
      if (firing === wasFiring) continue;
      if (firing) channel.firing.set(key, latest);
      else channel.firing.delete(key);
      channel.turned.set(key, latest);
    }
  }

  #writeAlerts(channel: Channel): void {
    for (const [alert, reading] of channel.turned) {
      const firing = channel.firing.has(alert);
      this.#outlets.alerts.add({ ...this.#sample(channel, reading), id: newId(), alert, firing });
    }
    channel.turned.clear();
  }

  // jsonb takes no NUL, and no caller is ever shown one.
  #sample({ datapoint }: Channel, { value, at, personal }: Reading): SampleRow {
    return {
      robot_id: this.#link.robotId,
      slug: datapoint.slug,
      at,
      value: JSON.stringify(cleaned(value)),
      personal: personalOf(personal, datapoint),
    };
  }
}
