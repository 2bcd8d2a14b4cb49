import type { GateRow, Tx } from '@fleetless/db';
import { mcpAccessDenied, passesMcpGate } from '../access/index.ts';
import { type Author, recordEvents } from '../audit/index.ts';
import type { Clock, Runtime } from '../runtime/index.ts';

/** A code or refresh token that yields nothing, for a reason that trying again will not change. */
export class GrantRefused extends Error {
  override readonly name = 'GrantRefused';
}

export const REVOKED = 'The connection has been revoked or has expired. Sign in again.';

/** Whom a connection's tokens were issued to. */
export interface Holder {
  connectionId: string;
  clientId: string | null;
}

/** The connection, if it may be given tokens now. A closed gate ends nothing, so that opening it is enough. */
export async function liveConnection(runtime: Runtime, id: string): Promise<GateRow> {
  const row = await runtime.database.crossTenant.gate.byConnection(id);
  checkLive(runtime, row);
  return row;
}

export function checkLive({ clock }: Runtime, row: GateRow | undefined): asserts row is GateRow {
  // This is also where a federated person's last login at their provider runs out.
  if (!row || (row.expires_ms ?? Infinity) <= clock.now()) throw new GrantRefused(REVOKED);
  if (row.audience === 'mcp' && !passesMcpGate(row)) {
    const { code, message } = mcpAccessDenied();
    throw new GrantRefused(`${code}: ${message}`);
  }
}

type Reason = 'revoked_by_client' | 'code_replayed' | 'refresh_token_replayed';

export async function endConnection({ database, clock }: Runtime, id: string, reason: Reason): Promise<void> {
  const row = await database.crossTenant.gate.byConnection(id);
  if (!row) return;
  await database.inOrg(row.org_id, async (db) => {
    const { count } = await db.connection.deleteMany({ where: { id } });
    if (count > 0) recordRevocation({ db, clock }, row, 'connection.revoke', reason);
  });
}

export function recordRevocation(
  { db, clock }: { db: Tx; clock: Clock },
  row: GateRow,
  action: 'connection.revoke' | 'token.revoke',
  reason: Reason,
): void {
  const caller: Author = {
    actor: { type: 'user', id: row.user_id, name: row.email ?? row.name },
    door: row.audience === 'mcp' ? 'mcp' : 'rest',
    connection: { name: row.name, clientId: row.client_id },
  };
  const target = { type: 'connection', id: row.connection_id, name: row.name };
  recordEvents({ db, clock, caller }, { action, target, details: { reason } });
}
