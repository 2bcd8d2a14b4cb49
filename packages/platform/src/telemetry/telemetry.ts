import type { Personal } from '@fleetless/contracts/config';
import type { LatestRow } from '@fleetless/db';
import { type Fleet, type Link, type OFFLINE, repeat } from '../robots/index.ts';
import { DAY_MS, HOUR_MS, type Runtime } from '../runtime/index.ts';
import { createBacklog } from './backlog.ts';
import type { Channel } from './channel.ts';
import { Feed } from './feed.ts';
import { checkSurveySize, type Latest } from './latest.ts';

export interface Firing {
  slug: string;
  alert: string;
  value: unknown;
  at: number;
  personal: Personal | null;
}

/** What the holder of a robot's socket knows of it. `values` follows the order of the slugs that were asked for. */
export interface Glance {
  robotId: string;
  latencyMs: number | null;
  values: (Latest | undefined)[];
  alerts: Firing[];
}

interface Look extends Pick<Channel, 'latest' | 'dropped'> {
  latencyMs: number | null;
  applyError: string | undefined;
}

export interface Telemetry {
  /** For guards, on the holder: a value only if it came on this link, under the datapoint's current definition. */
  readingOf(this: void, link: Link, slug: string): { value: unknown; ageMs: number } | undefined;
  look(orgId: string, robotId: string, slug: string): Promise<Look | typeof OFFLINE>;
  /** The robots among these that are online. */
  glance(orgId: string, robotIds: string[], slugs: string[], withAlerts: boolean): Promise<Glance[]>;
  close(): Promise<void>;
}

const WRITE_MS = 500;
const BACKFILL_MS = 10_000;

export function createTelemetry({ database, clock, log, settings, schedule }: Runtime, fleet: Fleet): Telemetry {
  const { telemetry: store, partitions } = database.crossTenant;
  const historyMs = settings.historyDays * DAY_MS;
  const samples = createBacklog(store.appendSample, log);
  const alerts = createBacklog(store.saveAlert, log);
  const outlets = { clock, historyMs, samples, alerts, saveLatest: (row: LatestRow) => store.saveLatest(row) };

  async function write(feeds: Feed[]): Promise<void> {
    await Promise.all([...feeds.flatMap((feed) => feed.write()), samples.flush(), alerts.flush()]);
  }
  async function endBackfills(): Promise<void> {
    for (const link of fleet.links()) feedOf(link).endBackfill();
  }

  const feedOf = fleet.keep({
    restore: async (link) => new Feed(link, outlets, await store.kept(link.robotId)),
    save(feed: Feed) {
      feed.endBackfill();
      return write([feed]);
    },
  });
  const stops = [
    repeat(WRITE_MS, () => write(fleet.links().map(feedOf)), log, 'The latest values were not saved'),
    repeat(BACKFILL_MS, endBackfills, log, 'Buffered samples were not placed'),
  ];
  schedule.every('history retention', HOUR_MS, () =>
    partitions.dropBefore('samples', new Date(clock.now() - historyMs)),
  );

  fleet.on('datapoint', (link, sample, bytes) => feedOf(link).receive(sample, bytes));
  fleet.on('reconfigured', (link) => feedOf(link).configure());
  fleet.on('config_applied', (link) => {
    for (const [slug, channel] of feedOf(link).channels) channel.doubtful &&= !link.confirms(slug, link.robot.version);
  });
  fleet.on('datapoint_dropped', (link, { slug, bytes, limit_bytes }) => {
    const channel = feedOf(link).channels.get(slug);
    if (channel) channel.dropped = { bytes, limit_bytes };
  });

  const glance = fleet.gather('telemetry.glance', (links, [ids, slugs, withAlerts]: [string[], string[], boolean]) => {
    const glances: Glance[] = [];
    let characters = 0;
    for (const robotId of ids) {
      const link = links.get(robotId);
      if (!link) continue;
      const { channels } = feedOf(link);
      const values = slugs.map((slug) => channels.get(slug)?.latest);
      for (const latest of values) characters += lengthOf(latest?.value);
      checkSurveySize(characters);
      glances.push({ robotId, latencyMs: link.latencyMs, values, alerts: withAlerts ? firingIn(channels) : [] });
    }
    return glances;
  });

  return {
    readingOf(link, slug) {
      const channel = feedOf(link).channels.get(slug);
      if (!channel?.live || !channel.latest || channel.dropped || channel.disputed || link.applyErrorOf(slug))
        return undefined;
      return { value: channel.latest.value, ageMs: clock.now() - channel.latest.at };
    },
    look: fleet.onHolder('telemetry.look', (link, slug: string): Look => {
      const { latest, dropped } = feedOf(link).channels.get(slug) ?? {};
      return { latest, dropped, latencyMs: link.latencyMs, applyError: link.applyErrorOf(slug)?.message };
    }),
    glance: async (orgId, robotIds, slugs, withAlerts) => (await glance(orgId, [robotIds, slugs, withAlerts])).flat(),
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      await write([]);
    },
  };
}

function lengthOf(value: unknown): number {
  return typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value).length : 0;
}

function firingIn(channels: Map<string, Channel>): Firing[] {
  return [...channels].flatMap(([slug, { firing }]) =>
    [...firing].map(([alert, { value, at, personal }]) => ({ slug, alert, value, at, personal })),
  );
}
