import { batched, batchedWrites } from '../batch.ts';
import type { Owner } from './owner.ts';
import type { PartitionQueries } from './partitions.ts';

/** `value` is JSON text, and `at` is in milliseconds since the epoch. */
export interface SampleRow {
  robot_id: string;
  slug: string;
  at: number;
  value: string;
  personal: true | string[] | null;
}

export type LatestRow = SampleRow & { definition: string };
export type AlertRow = SampleRow & { id: string; alert: string; firing: boolean };

export interface KeptRows {
  values: LatestRow[];
  alerts: AlertRow[];
}

/** Each write resolves once its row is committed. A row of a robot that has been deleted is left out. */
export interface TelemetryQueries {
  appendSample(row: SampleRow): Promise<void>;
  saveLatest(row: LatestRow): Promise<void>;
  saveAlert(row: AlertRow): Promise<void>;
  /** What a robot's earlier links left: its last values, and its alerts that are firing. */
  kept(robotId: string): Promise<KeptRows | undefined>;
}

const given = (columns = ''): string => `
  FROM json_to_recordset($1) AS given (robot_id uuid, slug text, at float8, value text, personal jsonb ${columns})
  JOIN robots ON robots.id = robot_id FOR KEY SHARE OF robots`;

const APPEND_SAMPLES = `
  INSERT INTO samples (org_id, robot_id, slug, at, value, personal)
  SELECT org_id, robot_id, slug, to_timestamp(at / 1000), value::jsonb, personal ${given()}
  ON CONFLICT DO NOTHING`;

const SAVE_LATEST = `
  INSERT INTO latest_values (org_id, robot_id, slug, received_at, value, personal, definition)
  SELECT org_id, robot_id, slug, to_timestamp(at / 1000), value, personal, definition ${given(', definition text')}
  ON CONFLICT (org_id, robot_id, slug) DO UPDATE SET received_at = excluded.received_at, value = excluded.value,
    personal = excluded.personal, definition = excluded.definition`;

const SAVE_ALERTS = `
  INSERT INTO alert_states (org_id, robot_id, slug, since, value, personal, id, alert, firing)
  SELECT org_id, robot_id, slug, to_timestamp(at / 1000), value, personal, given.id, alert, firing
  ${given(', id uuid, alert text, firing boolean')}
  ON CONFLICT (org_id, robot_id, slug, alert) DO UPDATE SET since = excluded.since, value = excluded.value,
    personal = excluded.personal, firing = excluded.firing`;

const KEPT = `
  SELECT r.id,
    ARRAY(SELECT to_json(v) FROM (
      SELECT robot_id, slug, round(date_part('epoch', received_at) * 1000) AS at, value, personal, definition
      FROM latest_values WHERE org_id = r.org_id AND robot_id = r.id) AS v) AS "values",
    ARRAY(SELECT to_json(a) FROM (
      SELECT robot_id, slug, round(date_part('epoch', since) * 1000) AS at, value, personal, id, alert, firing
      FROM alert_states WHERE org_id = r.org_id AND robot_id = r.id AND firing) AS a) AS alerts
  FROM robots r WHERE r.id = ANY ($1::uuid[])`;

export function telemetryQueries({ pool }: Owner, partitions: PartitionQueries): TelemetryQueries {
  // One statement may not change a row twice.
  const upsert = <Row>(text: string, keyOf: (row: Row) => string): ((row: Row) => Promise<void>) =>
    batchedWrites((rows: Row[]) => {
      const lastOfEach = new Map(rows.map((row) => [keyOf(row), row]));
      return pool.query(text, [JSON.stringify([...lastOfEach.values()])]);
    });

  return {
    appendSample: batchedWrites(async (rows: SampleRow[]) => {
      await partitions.cover(
        'samples',
        rows.map((row) => row.at),
      );
      await pool.query(APPEND_SAMPLES, [JSON.stringify(rows)]);
    }),
    saveLatest: upsert(SAVE_LATEST, (row: LatestRow) => row.robot_id + row.slug),
    saveAlert: upsert(SAVE_ALERTS, (row: AlertRow) => `${row.robot_id}${row.slug}.${row.alert}`),
    kept: batched(async (ids: string[]) => {
      const { rows } = await pool.query<KeptRows & { id: string }>(KEPT, [ids]);
      const byId = new Map(rows.map((row) => [row.id, row]));
      return ids.map((id) => byId.get(id));
    }),
  };
}
