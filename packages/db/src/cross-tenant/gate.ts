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

// Each key is a few index look-ups at any table size. The keys come as JSON because the planner cannot see how many
// there are: given an array, it would plan the statement anew for each small batch.
const statement = (from: string, where: string, tokenExpiry: string): string => `
  SELECT json_agg((SELECT to_json(found) FROM (
    SELECT c.id AS connection_id, c.kind, c.audience, c.name, c.client_id, c.app_id, c.role_id, c.permissions,
      date_part('epoch', least(${tokenExpiry}, c.expires_at, u.vouched_until)) * 1000 AS expires_ms,
      c.org_id, o.approval_floor, o.access_version, o.fleet_version,
      c.user_id, u.email, CASE WHEN g.is_org_admins THEN u.tier END AS tier, u.mcp_access, g.mcp_enabled
    FROM ${from}
    JOIN orgs o ON o.id = c.org_id
    LEFT JOIN users u ON u.id = c.user_id
    LEFT JOIN groups g ON g.id = u.group_id
    WHERE ${where}
  ) AS found) ORDER BY place) AS found
  FROM json_array_elements_text($1) WITH ORDINALITY AS asked (key, place)`;

export function gateQueries({ pool }: Owner): GateQueries {
  const lookUp = (name: string, text: string): ((key: string) => Promise<GateRow | undefined>) =>
    batched(async (keys: string[]) => {
      const { rows } = await pool.query<{ found: (GateRow | null)[] }>({ name, text, values: [JSON.stringify(keys)] });
      return rows.flatMap(({ found }) => found.map((row) => row ?? undefined));
    });

  return {
    byToken: lookUp(
      'gate_by_token',
      statement('tokens t JOIN connections c ON c.id = t.connection_id', 't.hash = key', 't.expires_at'),
    ),
    byConnection: lookUp('gate_by_connection', statement('connections c', 'c.id = key::uuid', 'NULL')),
  };
}
