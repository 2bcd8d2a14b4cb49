import { Refusal } from '@fleetless/contracts/errors';
import type { Org, Tx, User } from '@fleetless/db';
import { z } from 'zod';
import { createUserAsOperator } from '../identity/index.ts';
import { email, label, parseInput, type Services } from '../operation/index.ts';
import { createOrg } from '../org/index.ts';
import { hashPassword, newPassword } from '../passwords/index.ts';
import { DAY_MS, hashSecret, newSecret, type Runtime } from '../runtime/index.ts';
import { addressTaken } from './admission.ts';
import { addResetLink } from './reset-links.ts';
import { type Session, startSession } from './sessions.ts';

const newOrg = z.strictObject({ name: label("The organisation's name."), email: email("Its owner's address.") });
const firstOrg = newOrg.extend({ password: newPassword });

/** A link that creates the first org, for a day. Undefined once there is one. */
export async function firstOrgLink({ database, clock, settings }: Runtime): Promise<string | undefined> {
  const { signIn } = database.crossTenant;
  if ((await signIn.countOrgs()) > 0) return undefined;
  const { secret, hash } = newSecret();
  await signIn.addSetupLink(hash, new Date(clock.now() + DAY_MS));
  return `${settings.publicUrl}/setup/${secret}`;
}

export async function checkFirstOrgLink({ database, clock }: Runtime, token: string): Promise<void> {
  const { signIn } = database.crossTenant;
  const live = await signIn.hasSetupLink(hashSecret(token), new Date(clock.now()));
  if (!live || (await signIn.countOrgs()) > 0) throw spent();
}

export async function createFirstOrg(
  services: Services,
  token: string,
  input: z.input<typeof firstOrg>,
): Promise<Session> {
  await checkFirstOrgLink(services, token);
  const { password, ...org } = parseInput(firstOrg, input);
  const password_hash = await hashPassword(password);
  if (!(await services.database.crossTenant.signIn.spendSetupLinks(hashSecret(token)))) throw spent();
  return foundOrg(services, { ...org, password_hash }, (db, owner) => startSession({ ...services, db }, owner, 'link'));
}

/** For the operator, whose word is proof of the address. The owner has a week to choose a password at `url`. */
export async function createOrgWithOwner(
  services: Services,
  input: z.input<typeof newOrg>,
): Promise<{ org: Org; url: string }> {
  const parsed = parseInput(newOrg, input);
  if (await services.database.crossTenant.signIn.personByEmail(parsed.email)) throw addressTaken(parsed.email);
  return foundOrg(services, parsed, async (db, owner, org) => {
    const { url } = await addResetLink({ ...services, db }, owner, 'operator', 7 * DAY_MS);
    return { org, url };
  });
}

async function foundOrg<T>(
  services: Services,
  { name, ...person }: { name: string; email: string; password_hash?: string },
  welcome: (db: Tx, owner: User, org: Org) => Promise<T>,
): Promise<T> {
  const { org, admins } = await createOrg(services, { name });
  const caller = await services.gate.operator(org.id);
  return services.database.inOrg(org.id, async (db) => {
    const owner = await createUserAsOperator(
      { ...services, db, caller },
      { ...person, group_id: admins.id, tier: 'owner' },
    );
    return welcome(db, owner, org);
  });
}

function spent(): Refusal {
  return new Refusal(
    'not_found',
    'This link was used or has expired. While there is no organisation, each start of the server prints a new one; "fleetless org create" works at any time.',
  );
}
