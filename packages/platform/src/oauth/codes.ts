import { hashSecret, MINUTE_MS, type Runtime } from '../runtime/index.ts';
import { GrantRefused, liveConnection } from './connections.ts';

export const CODE_MS = 5 * MINUTE_MS;

// A second try this soon is the same client sending twice. It fails, but must not undo the try that worked.
const DOUBLE_SEND_MS = 10_000;

export async function saveCode(runtime: Runtime, code: string, connectionId: string, payload: string): Promise<void> {
  const { org_id } = await liveConnection(runtime, connectionId);
  const expires_at = new Date(runtime.clock.now() + CODE_MS);
  await runtime.database.inOrg(org_id, (db) =>
    db.oauthCode.create({ data: { hash: hashSecret(code), connection_id: connectionId, payload, expires_at } }),
  );
}

export async function findCode(
  { database, clock }: Runtime,
  code: string,
): Promise<{ payload: string; replayed: boolean } | undefined> {
  const row = await database.crossTenant.oauthTokens.findCode(hashSecret(code));
  if (!row || row.expires_at.getTime() <= clock.now()) return undefined;
  return {
    payload: row.payload,
    replayed: row.spent_at !== null && clock.now() - row.spent_at.getTime() > DOUBLE_SEND_MS,
  };
}

export async function spendCode({ database, clock }: Runtime, code: string): Promise<void> {
  const spent = await database.crossTenant.oauthTokens.spendCode(hashSecret(code), new Date(clock.now()));
  if (!spent) throw new GrantRefused('This code has been used already.');
}
