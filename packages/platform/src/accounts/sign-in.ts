import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { normalEmail, type Services } from '../operation/index.ts';
import { verifyPassword } from '../passwords/index.ts';
import { digestOf } from '../runtime/index.ts';
import type { Limit } from '../throttle/index.ts';
import { countAttempt, type Visitor } from './attempts.ts';
import { type Account, lockAccount } from './credentials.ts';
import { type Session, startSession } from './sessions.ts';
import { defineTicket } from './tickets.ts';
import { spendCode } from './totp.ts';

// Only somebody who has the password gets to use these up.
const CODES: Limit = { what: 'wrong codes', attempts: 10, minutes: 30 };

/** The password was right, and the second factor is still owed. */
export const awaitingCode = defineTicket(
  'awaiting code',
  10,
  z.object({ orgId: z.string(), userId: z.string(), password: z.string() }),
);

/** An unknown address, a federated one and a wrong password all take the same steps to the same refusal. */
export async function signInWithPassword(
  services: Services,
  { email, password, ...visitor }: Visitor & { email: string; password: string },
): Promise<Session | { awaitingCode: string }> {
  const { database, clock } = services;
  const address = normalEmail(email);
  const forgive = await countAttempt(services, address, visitor);
  const person = await database.crossTenant.signIn.personByEmail(address);
  const right = await verifyPassword(person?.group.provider ? null : person?.password_hash, password);
  if (!person || !right) throw wrongPassword();
  await forgive();

  const proved = { orgId: person.org_id, userId: person.id, password: digestOf(person.password_hash) };
  return database.inOrg(person.org_id, async (db) => {
    const account = await lockAccount(db, person.id);
    if (!stillHas(account, proved.password)) throw wrongPassword();
    if (account.factor) return { awaitingCode: await awaitingCode.seal(services, proved) };
    return startSession({ db, clock }, account, 'password');
  });
}

export async function signInWithCode(services: Services, ticket: string | undefined, code: string): Promise<Session> {
  const { database, throttle, clock } = services;
  const lapsed = new Refusal('unauthorized', 'This sign-in has lapsed. Enter your password again.');
  const proved = await awaitingCode.open(services, ticket);
  if (!proved) throw lapsed;
  await throttle.count(CODES, proved.userId);

  const session = await database.inOrg(proved.orgId, async (db) => {
    const account = await lockAccount(db, proved.userId);
    if (!stillHas(account, proved.password) || !account.factor) throw lapsed;
    const kind = await spendCode({ ...services, db }, account.factor, code);
    if (!kind) throw new Refusal('invalid_credentials', 'That code is wrong, or was used before. Try the next one.');
    return startSession({ db, clock }, account, `password_and_${kind}`);
  });
  await throttle.refund(CODES, proved.userId);
  return session;
}

function stillHas(account: Account | null, passwordDigest: string): account is Account {
  return account !== null && !account.group.provider && digestOf(account.password_hash) === passwordDigest;
}

function wrongPassword(): Refusal {
  return new Refusal('invalid_credentials', 'That email and password do not match. Check both and try again.');
}
