import { Refusal } from '@fleetless/contracts/errors';
import type { ResetIssuer, Tx, User } from '@fleetless/db';
import { z } from 'zod';
import { parseInput } from '../operation/index.ts';
import { hashPassword, newPassword } from '../passwords/index.ts';
import { HOUR_MS, hashSecret, newSecret, type Runtime } from '../runtime/index.ts';
import { type Account, lockAccount, replacePassword } from './credentials.ts';
import { recordOwnEvent } from './sessions.ts';

export async function addResetLink(
  { db, clock, settings }: Pick<Runtime, 'clock' | 'settings'> & { db: Tx },
  person: User,
  issuer: ResetIssuer,
  lifetimeMs = HOUR_MS,
): Promise<{ url: string; expires_at: Date }> {
  const { secret, hash } = newSecret();
  const expires_at = new Date(clock.now() + lifetimeMs);
  await db.resetLink.create({ data: { token_hash: hash, user_id: person.id, issuer, expires_at } });
  return { url: `${settings.publicUrl}/reset/${secret}`, expires_at };
}

/** Whose password a link sets. Looking at it does not spend it. */
export function openResetLink(runtime: Runtime, token: string): Promise<User> {
  return withLiveLink(runtime, token, async (_db, account) => account);
}

/** It signs nobody in, so that a second factor is still asked for. */
export async function resetPassword(runtime: Runtime, token: string, password: string): Promise<User> {
  await openResetLink(runtime, token);
  parseInput(z.object({ password: newPassword }), { password });
  const passwordHash = await hashPassword(password);

  return withLiveLink(runtime, token, async (db, account, issuer) => {
    await replacePassword(db, account.id, passwordHash);
    if (issuer === 'operator') await db.secondFactor.deleteMany({ where: { user_id: account.id } });
    recordOwnEvent({ db, clock: runtime.clock }, account, 'user.password_reset', { link_from: issuer });
    return account;
  });
}

async function withLiveLink<T>(
  { database, clock }: Runtime,
  token: string,
  work: (db: Tx, account: Account, issuer: ResetIssuer) => Promise<T>,
): Promise<T> {
  const spent = new Refusal('not_found', 'This link was used or has expired. Ask for a new one.');
  const where = { token_hash: hashSecret(token), expires_at: { gt: new Date(clock.now()) } };
  const orgId = await database.crossTenant.signIn.orgOfResetLink(where.token_hash);
  if (!orgId) throw spent;

  return database.inOrg(orgId, async (db) => {
    const link = await db.resetLink.findFirst({ where });
    const account = link && (await lockAccount(db, link.user_id));
    // Another use of the link may have held the lock before us.
    if (!link || !account || (await db.resetLink.count({ where })) === 0) throw spent;
    // Or an admin could keep a member's link until that member is made an owner.
    if (account.group.provider || (link.issuer === 'admin' && account.tier !== null)) throw spent;
    return work(db, account, link.issuer);
  });
}
