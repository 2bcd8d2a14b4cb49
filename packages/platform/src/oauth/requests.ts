import { HOUR_MS, type Runtime } from '../runtime/index.ts';

/** Long enough to reset a forgotten password on the way. */
export const REQUEST_MS = HOUR_MS;

/** Keeps an authorization request while its person signs in and decides. */
export function saveRequest({ database, clock }: Runtime, id: string, payload: string, lifeMs: number): Promise<void> {
  return database.crossTenant.oauthClients.saveRequest({ id, payload, expires_at: new Date(clock.now() + lifeMs) });
}

export async function findRequest({ database, clock }: Runtime, id: string): Promise<string | undefined> {
  const row = await database.crossTenant.oauthClients.findRequest(id);
  return row && row.expires_at.getTime() > clock.now() ? row.payload : undefined;
}

export function endRequest({ database }: Runtime, id: string): Promise<void> {
  return database.crossTenant.oauthClients.deleteRequest(id);
}
