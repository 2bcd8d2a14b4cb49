import { batched, batchedWrites } from '../batch.ts';
import type { Owner } from './owner.ts';

/** A robot, and where its last link is. */
export interface RobotPlace {
  org_id: string;
  robot_id: string;
  link_id: string | null;
  replica: number | null;
}

export interface LinkClaim {
  token_hash: string;
  link_id: string;
  replica: number;
  bridge_version: string;
  connected_at: Date;
  /** A link on another replica that is known to have ended. */
  evicted: string | null;
}

export interface LinkReport {
  robot_id: string;
  link_id: string;
  disconnected_at: Date | null;
  applied_version: number | null;
  apply_errors: object[];
}

export interface HeldLink {
  robot_id: string;
  link_id: string;
  token_hash: string;
  version: number;
}

export type Drift = 'deleted' | 'rotated' | 'superseded' | 'published';

export interface LinkQueries {
  byToken(hash: string): Promise<RobotPlace | undefined>;
  byRobot(id: string): Promise<RobotPlace | undefined>;
  /** False when the token has changed or another replica came first. A replica claims a robot once at a time. */
  claim(claim: LinkClaim): Promise<boolean>;
  report(report: LinkReport): Promise<void>;
  /** How the database has moved on from these links, by link id. */
  drift(links: HeldLink[]): Promise<Map<string, Drift>>;
}

const place = (column: string, type: string): string => `
  SELECT r.${column}::text AS key, r.org_id, r.id AS robot_id, l.link_id, l.replica
  FROM robots r LEFT JOIN robot_links l ON l.robot_id = r.id WHERE r.${column} = ANY ($1::${type}[])`;

const CLAIM = `
  WITH claim AS (
    SELECT r.org_id, r.id AS robot_id, c.* FROM robots r JOIN json_to_recordset($1) AS c
      (token_hash text, link_id uuid, replica int, bridge_version text, connected_at timestamptz, evicted uuid)
      USING (token_hash)
    ORDER BY r.id FOR KEY SHARE OF r)
  INSERT INTO robot_links AS old (org_id, robot_id, link_id, replica, bridge_version, connected_at)
  SELECT org_id, robot_id, link_id, replica, bridge_version, connected_at FROM claim
  ON CONFLICT (robot_id) DO UPDATE SET link_id = excluded.link_id, replica = excluded.replica,
    bridge_version = excluded.bridge_version, connected_at = excluded.connected_at, disconnected_at = NULL
  WHERE old.replica IS NULL OR old.replica = excluded.replica
    OR old.link_id IN (SELECT evicted FROM claim WHERE evicted IS NOT NULL)
  RETURNING link_id`;

const REPORT = `
  UPDATE robot_links l SET disconnected_at = r.disconnected_at,
    replica = CASE WHEN r.disconnected_at IS NULL THEN l.replica END,
    applied_version = r.applied_version, apply_errors = r.apply_errors
  FROM json_to_recordset($1) AS r
    (robot_id uuid, link_id uuid, disconnected_at timestamptz, applied_version int, apply_errors jsonb)
  WHERE l.robot_id = r.robot_id AND l.link_id = r.link_id`;

const DRIFT = `
  SELECT * FROM (
    SELECT held.link_id, CASE
      WHEN r.id IS NULL THEN 'deleted'
      WHEN r.token_hash <> held.token_hash THEN 'rotated'
      WHEN l.link_id <> held.link_id THEN 'superseded'
      WHEN r.published_version <> held.version THEN 'published' END AS drift
    FROM json_to_recordset($1) AS held (robot_id uuid, link_id uuid, token_hash text, version int)
    LEFT JOIN robots r ON r.id = held.robot_id
    LEFT JOIN robot_links l ON l.robot_id = held.robot_id
  ) AS compared WHERE drift IS NOT NULL`;

export function linkQueries({ pool }: Owner): LinkQueries {
  const lookUp = (text: string): ((key: string) => Promise<RobotPlace | undefined>) =>
    batched(async (keys: string[]) => {
      const { rows } = await pool.query<RobotPlace & { key: string }>(text, [keys]);
      const byKey = new Map(rows.map((row) => [row.key, row]));
      return keys.map((key) => byKey.get(key));
    });

  const claim = batched(async (claims: LinkClaim[]) => {
    const { rows } = await pool.query<{ link_id: string }>(CLAIM, [JSON.stringify(claims)]);
    const won = new Set(rows.map((row) => row.link_id));
    return claims.map(({ link_id }) => won.has(link_id));
  });

  return {
    byToken: lookUp(place('token_hash', 'text')),
    byRobot: lookUp(place('id', 'uuid')),
    claim: async (link) => (await claim(link)) === true,
    report: batchedWrites((reports: LinkReport[]) => {
      const lastOfEach = new Map(reports.map((report) => [report.link_id, report]));
      return pool.query(REPORT, [JSON.stringify([...lastOfEach.values()])]);
    }),
    async drift(links) {
      const { rows } = await pool.query<{ link_id: string; drift: Drift }>(DRIFT, [JSON.stringify(links)]);
      return new Map(rows.map(({ link_id, drift }) => [link_id, drift]));
    },
  };
}
