import { Refusal } from '@fleetless/contracts/errors';
import type { Audience, GateRow, McpAccess, Tier } from '@fleetless/db';
import type { Caller, Door } from '../operation/index.ts';
import { hashSecret, type Runtime } from '../runtime/index.ts';

/** Says who is calling, from the database as it is now. Every call asks it. */
export interface Gate {
  /** The holder of a live token for this audience. */
  byToken(token: string, audience: Audience): Promise<Caller | undefined>;
  /** Whoever a connection stands for, if it still lives: for a link or a timed publish that outlasts its request. */
  byConnection(connectionId: string): Promise<Caller | undefined>;
  /** The operator of the installation, acting in one org with an owner's rights. */
  operator(orgId: string): Promise<Caller>;
}

const DOORS: Record<Audience, Door> = { mcp: 'mcp', api: 'rest', web: 'console' };

export function passesMcpGate(person: {
  tier: Tier | null;
  mcp_access: McpAccess | null;
  mcp_enabled: boolean | null;
}): boolean {
  if (person.tier !== null) return true;
  return person.mcp_access === 'default' ? person.mcp_enabled === true : person.mcp_access === 'allowed';
}

export function mcpAccessDenied(): Refusal {
  return new Refusal(
    'mcp_access_denied',
    'Your account may not use AI tools here. Ask an admin of your organisation to allow it.',
  );
}

export function createGate({ database, clock }: Runtime): Gate {
  const isLive = (row: GateRow): boolean => row.expires_ms === null || row.expires_ms > clock.now();

  return {
    async byToken(token, audience) {
      const row = await database.crossTenant.gate.byToken(hashSecret(token));
      return row?.audience === audience && isLive(row) ? toCaller(row) : undefined;
    },

    async byConnection(connectionId) {
      const row = await database.crossTenant.gate.byConnection(connectionId);
      if (!row || !isLive(row)) return undefined;
      return row.audience !== 'mcp' || passesMcpGate(row) ? toCaller(row) : undefined;
    },

    async operator(orgId) {
      const org = await database.inOrg(orgId, (db) => db.org.findFirstOrThrow());
      return {
        orgId,
        actor: { type: 'operator', id: null, name: 'operator' },
        door: 'cli',
        tier: 'owner',
        passesMcpGate: false,
        connection: null,
        approvalFloor: org.approval_floor,
        accessVersion: Number(org.access_version),
        fleetVersion: Number(org.fleet_version),
      };
    },
  };
}

function toCaller(row: GateRow): Caller {
  return {
    orgId: row.org_id,
    actor:
      row.email === null
        ? { type: 'server_key', id: row.connection_id, name: row.name }
        : { type: 'user', id: row.user_id, name: row.email },
    door: DOORS[row.audience],
    tier: row.tier,
    passesMcpGate: passesMcpGate(row),
    connection: {
      id: row.connection_id,
      kind: row.kind,
      name: row.name,
      clientId: row.client_id,
      permissions: row.permissions,
      appId: row.app_id,
      roleId: row.role_id,
    },
    approvalFloor: row.approval_floor,
    accessVersion: row.access_version,
    fleetVersion: row.fleet_version,
  };
}
