import { Refusal } from '@fleetless/contracts/errors';
import type { Group, Tier, Tx, User } from '@fleetless/db';
import { z } from 'zod';
import { requireOwner } from '../access/index.ts';
import { type Author, recordEvents } from '../audit/index.ts';
import { found, id, normalEmail, type Target, type TxContext, timestamp } from '../operation/index.ts';
import { checkQuota } from '../org/index.ts';
import { type Clock, quoted } from '../runtime/index.ts';
import { findGroup } from './groups.ts';

export const mcpAccess = z.enum(['default', 'allowed', 'denied']);
export const tier = z.enum(['owner', 'developer']);

export const user = z.object({
  id: z.string(),
  email: z.string(),
  display_name: z.string().nullable(),
  group_id: z.string(),
  mcp_access: mcpAccess,
  tier: tier.nullable(),
  created_at: timestamp,
});

export const userId = id('The user.');

export type Person = User & { group: Group };

interface NewUser {
  email: string;
  group_id: string;
  /** Counts only in Org Admins, where it is `developer` unless given. */
  tier?: Tier | null | undefined;
  password_hash?: string | null | undefined;
  display_name?: string | null | undefined;
}

/** Every account is made here. The caller has proof of the address, and records the event. */
export async function createUser(db: Tx, { email, tier, ...rest }: NewUser): Promise<User> {
  await checkQuota(db, 'users');
  const group = await findGroup(db, rest.group_id);
  return db.user.create({
    data: { ...rest, email: normalEmail(email), tier: group.is_org_admins ? (tier ?? 'developer') : null },
  });
}

/** For the operator, whose word is proof of the address. */
export async function createUserAsOperator(
  context: { db: Tx; clock: Clock; caller: Author },
  fields: NewUser,
): Promise<User> {
  const person = await createUser(context.db, fields);
  const details = { group_id: person.group_id, tier: person.tier };
  recordEvents(context, { action: 'user.create', target: userTarget(person), details });
  return person;
}

export async function findUser(db: Tx, id: string): Promise<Person> {
  return found(await db.user.findUnique({ where: { id }, include: { group: true } }), 'user');
}

/** The target of an admin's write. Only an owner changes an owner, and nobody changes themselves this way. */
export async function findUserToChange(
  { db, caller, settings }: TxContext,
  id: string,
  { leaving = false }: { leaving?: boolean } = {},
): Promise<Person> {
  const person = await findUser(db, id);
  if (person.tier === 'owner') requireOwner(caller);
  if (leaving) await checkNotLastOwner(db, person);
  if (person.id === caller.actor.id) {
    throw new Refusal(
      'forbidden',
      `This is your own account. Manage it at ${settings.publicUrl}/account, or ask another admin.`,
    );
  }
  return person;
}

/** Admin writes hold the org's lock, so two owners who remove each other at once leave one. */
export async function checkNotLastOwner(db: Tx, { id, email, tier, group_id }: User): Promise<void> {
  if (tier === 'owner' && !(await db.user.findFirst({ where: { group_id, tier, id: { not: id } } }))) {
    throw new Refusal(
      'last_owner',
      `${quotedEmail(email)} is the last owner. Make another owner first, in the console.`,
    );
  }
}

export function userTarget({ id, email }: User): Target {
  return { type: 'user', id, name: email };
}

/** Never cut short: the end of an address is what tells a colleague from a stranger. */
export function quotedEmail(email: string): string {
  return quoted(email, email.length);
}

/** What a change to a person rests on. Their signing in or changing their password leaves it the same. */
export function standingOf(person: Person): unknown {
  return [user.parse(person), person.group];
}
