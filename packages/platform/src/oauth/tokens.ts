import type { Audience, GateRow } from '@fleetless/db';
import { DAY_MS, HOUR_MS, hashSecret, MINUTE_MS, newSecret, type Runtime } from '../runtime/index.ts';
import { checkLive, endConnection, GrantRefused, type Holder, REVOKED, recordRevocation } from './connections.ts';

export const ACCESS_TOKEN_MS = HOUR_MS;
export const REFRESH_TOKEN_MS = 90 * DAY_MS;

// Real clients refresh in parallel, and replay a token minutes late.
const REPLAY_WINDOW_MS = 10 * MINUTE_MS;

/** Stores the hashes of new tokens, and spends the refresh token that they replace, in one statement. */
export async function issueTokens(
  { database, clock }: Runtime,
  connectionId: string,
  { access, refresh, spent }: { access?: string; refresh?: string; spent?: string },
): Promise<void> {
  const now = clock.now();
  const issued = await database.crossTenant.oauthTokens.issue({
    connection_id: connectionId,
    at: new Date(now),
    spent: spent && hashSecret(spent),
    access: access && hashSecret(access),
    access_expires_at: new Date(now + ACCESS_TOKEN_MS),
    refresh: refresh && hashSecret(refresh),
    refresh_expires_at: new Date(now + REFRESH_TOKEN_MS),
  });
  if (!issued) throw new GrantRefused(REVOKED);
}

/** `admit` sees the connection last, and may still refuse by throwing. A refusal spends nothing. */
export async function refreshTokens(
  runtime: Runtime,
  clientId: string,
  spent: string,
  admit: (connection: GateRow) => Promise<void>,
): Promise<{ access: string; refresh: string; audience: Audience }> {
  const { oauthTokens, gate } = runtime.database.crossTenant;
  const now = runtime.clock.now();
  const token = await oauthTokens.findRefreshToken(hashSecret(spent));
  if (!token || token.expires_at.getTime() <= now) throw new GrantRefused(REVOKED);
  const connection = await gate.byConnection(token.connection_id);
  if (connection && connection.client_id !== clientId) throw new GrantRefused('This token belongs to another client.');

  if (token.spent_at && now - token.spent_at.getTime() > REPLAY_WINDOW_MS) {
    await endConnection(runtime, token.connection_id, 'refresh_token_replayed');
    throw new GrantRefused('This token was used before, so its connection has been revoked. Sign in again.');
  }
  checkLive(runtime, connection);
  await admit(connection);

  const successors = { access: newSecret().secret, refresh: newSecret().secret };
  await issueTokens(runtime, token.connection_id, { ...successors, spent });
  return { ...successors, audience: connection.audience };
}

export async function holderOfRefreshToken({ database }: Runtime, token: string): Promise<Holder | undefined> {
  const row = await database.crossTenant.oauthTokens.findRefreshToken(hashSecret(token));
  const connection = row && (await database.crossTenant.gate.byConnection(row.connection_id));
  return connection && { connectionId: connection.connection_id, clientId: connection.client_id };
}

export async function holderOfAccessToken({ database }: Runtime, token: string): Promise<Holder | undefined> {
  const row = await database.crossTenant.gate.byToken(hashSecret(token));
  return row?.kind === 'oauth' ? { connectionId: row.connection_id, clientId: row.client_id } : undefined;
}

export async function revokeAccessToken({ database, clock }: Runtime, token: string): Promise<void> {
  const hash = hashSecret(token);
  const row = await database.crossTenant.gate.byToken(hash);
  if (!row) return;
  await database.inOrg(row.org_id, async (db) => {
    const { count } = await db.token.deleteMany({ where: { hash } });
    if (count > 0) recordRevocation({ db, clock }, row, 'token.revoke', 'revoked_by_client');
  });
}
