import { LRUCache } from 'lru-cache';
import { batched } from '../batch.ts';
import type { ApprovalLevel, Audience, ConnectionKind, McpAccess, Tier } from '../generated/enums.ts';
import type { Owner } from './owner.ts';

/** All that is decided anew on each request. The person's columns are null for a server key. */
export interface GateRow {
  connection_id: string;
  kind: ConnectionKind;
  audience: Audience;
  name: string;
  client_id: string | null;
  app_id: string | null;
  role_id: string | null;
  permissions: string[];
  /** The earliest end among the token, the connection and the person's last login at their provider. */
  expires_ms: number | null;
  org_id: string;
  approval_floor: ApprovalLevel;
  access_version: number;
  fleet_version: number;
  user_id: string | null;
  email: string | null;
  tier: Tier | null;
  mcp_access: McpAccess | null;
  mcp_enabled: boolean | null;
}

export interface GateQueries {
  byToken(hash: string): Promise<GateRow | undefined>;
  byConnection(id: string): Promise<GateRow | undefined>;
}

type Stamped = GateRow & { stamp: string };

const MAX_KNOWN = 20_000;

// Writing a row out costs more than finding it, so the asker names the stamp of the row that it last got, and is told
// `true` if that still stands. A row's xmin is the transaction that wrote it, so any change changes the stamp.
// The keys come as JSON because the planner cannot see how many there are: given an array, it would plan the
// statement anew for each small batch.
const statement = (from: string, where: string, token: { stamp: string; expiry: string }): string => `
  SELECT to_json(ARRAY(
    SELECT (SELECT CASE WHEN stamp = known THEN 'true' ELSE to_json(found) END FROM (
      SELECT concat_ws(' ', ${token.stamp}, c.xmin, o.xmin, u.xmin, g.xmin) AS stamp,
        c.id AS connection_id, c.kind, c.audience, c.name, c.client_id, c.app_id, c.role_id, c.permissions,
        date_part('epoch', least(${token.expiry}, c.expires_at, u.vouched_until)) * 1000 AS expires_ms,
        c.org_id, o.approval_floor, o.access_version, o.fleet_version,
        c.user_id, u.email, CASE WHEN g.is_org_admins THEN u.tier END AS tier, u.mcp_access, g.mcp_enabled
      FROM ${from}
      JOIN orgs o ON o.id = c.org_id
      LEFT JOIN users u ON u.id = c.user_id
      LEFT JOIN groups g ON g.id = u.group_id
      WHERE ${where}
    ) AS found)
    FROM ROWS FROM (json_array_elements_text($1), json_array_elements_text($2))
      WITH ORDINALITY AS asked (key, known, place)
    ORDER BY place
  )) AS answers`;

export function gateQueries({ pool }: Owner): GateQueries {
  function lookUp(name: string, text: string): (key: string) => Promise<GateRow | undefined> {
    const lastRows = new LRUCache<string, Stamped>({ max: MAX_KNOWN });

    return batched(async (asked: string[]) => {
      const keys = [...new Set(asked)];
      const known = keys.map((key) => lastRows.get(key));
      const values = [JSON.stringify(keys), JSON.stringify(known.map((row) => row?.stamp))];
      const { rows } = await pool.query<{ answers: (Stamped | true | null)[] }>({ name, text, values });

      const found = new Map<string, GateRow | undefined>();
      for (const [index, key] of keys.entries()) {
        const answer = rows[0]?.answers[index] ?? undefined;
        // To set undefined is to delete.
        if (answer !== true) lastRows.set(key, answer);
        found.set(key, answer === true ? known[index] : answer);
      }
      return asked.map((key) => found.get(key));
    });
  }

  return {
    byToken: lookUp(
      'gate_by_token',
      statement('tokens t JOIN connections c ON c.id = t.connection_id', 't.hash = key', {
        stamp: 't.xmin',
        expiry: 't.expires_at',
      }),
    ),
    byConnection: lookUp(
      'gate_by_connection',
      statement('connections c', 'c.id = key::uuid', { stamp: 'NULL', expiry: 'NULL' }),
    ),
  };
}
