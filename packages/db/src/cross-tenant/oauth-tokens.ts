import { batched } from '../batch.ts';
import { COLUMNS } from '../columns.ts';
import type { OauthCode, RefreshToken } from '../generated/client.ts';
import type { Owner } from './owner.ts';

/** New tokens for one connection, each as its hash. */
export interface Issue {
  connection_id: string;
  at: Date;
  /** The refresh token that is given in exchange. */
  spent?: string;
  access?: string;
  access_expires_at: Date;
  refresh?: string;
  /** The connection ends with its newest refresh token. */
  refresh_expires_at: Date;
}

/** Codes and refresh tokens arrive with nothing that names their org. */
export interface OauthTokenQueries {
  findCode(hash: string): Promise<OauthCode | null>;
  /** True for the one caller that gets to spend it. */
  spendCode(hash: string, at: Date): Promise<boolean>;
  findRefreshToken(hash: string): Promise<RefreshToken | undefined>;
  /** Does all of it or nothing. False if the connection is gone. */
  issue(issue: Issue): Promise<boolean | undefined>;
  deleteExpiredBy(time: Date): Promise<void>;
}

const FIND = `
  SELECT found.* FROM unnest($1::text[]) AS key, LATERAL (SELECT ${COLUMNS.refresh_tokens.text} FROM refresh_tokens WHERE hash = key LIMIT 1) AS found`;

// Connections are locked first and in order. A revocation then comes wholly before, and nothing is issued, or wholly
// after, and takes the new tokens with it.
const ISSUE = `
  WITH issue AS MATERIALIZED (
    SELECT asked.*, live.org_id
    FROM (
      SELECT * FROM json_to_recordset($1) AS asked (connection_id uuid, at timestamptz, spent text,
        access text, access_expires_at timestamptz, refresh text, refresh_expires_at timestamptz)
      ORDER BY connection_id
    ) AS asked, LATERAL (SELECT org_id FROM connections WHERE id = connection_id FOR NO KEY UPDATE) AS live
  ), extended AS (
    UPDATE connections SET expires_at = (SELECT max(refresh_expires_at) FROM issue)
    WHERE id = ANY (ARRAY(SELECT connection_id FROM issue WHERE refresh IS NOT NULL))
  ), spent AS (
    UPDATE refresh_tokens SET spent_at = (SELECT max(at) FROM issue)
    WHERE hash = ANY (ARRAY(SELECT spent FROM issue)) AND spent_at IS NULL
  ), access AS (
    INSERT INTO tokens (hash, org_id, connection_id, expires_at, created_at)
    SELECT access, org_id, connection_id, access_expires_at, at FROM issue WHERE access IS NOT NULL
  ), refresh AS (
    INSERT INTO refresh_tokens (hash, org_id, connection_id, expires_at)
    SELECT refresh, org_id, connection_id, refresh_expires_at FROM issue WHERE refresh IS NOT NULL
  )
  SELECT connection_id FROM issue`;

export function oauthTokenQueries({ pool, prisma }: Owner): OauthTokenQueries {
  return {
    findCode: (hash) => prisma.oauthCode.findUnique({ where: { hash } }),

    async spendCode(hash, at) {
      const { count } = await prisma.oauthCode.updateMany({ where: { hash, spent_at: null }, data: { spent_at: at } });
      return count === 1;
    },

    findRefreshToken: batched(async (hashes) => {
      const { rows } = await pool.query<RefreshToken>({ name: 'refresh_token', text: FIND, values: [hashes] });
      const byHash = new Map(rows.map((row) => [row.hash, row]));
      return hashes.map((hash) => byHash.get(hash));
    }),

    issue: batched(async (issues) => {
      const values = [JSON.stringify(issues)];
      const { rows } = await pool.query<{ connection_id: string }>({ name: 'issue_tokens', text: ISSUE, values });
      const live = new Set(rows.map((row) => row.connection_id));
      return issues.map((issue) => live.has(issue.connection_id));
    }),

    async deleteExpiredBy(time) {
      await prisma.oauthCode.deleteMany({ where: { expires_at: { lt: time } } });
      await prisma.refreshToken.deleteMany({ where: { expires_at: { lt: time } } });
    },
  };
}
