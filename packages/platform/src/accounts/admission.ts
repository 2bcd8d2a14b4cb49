import { Refusal } from '@fleetless/contracts/errors';
import type { Tx, User } from '@fleetless/db';
import { createUser, missingProof, roleGrants } from '../identity/index.ts';
import type { Runtime } from '../runtime/index.ts';
import { recordOwnEvent } from './sessions.ts';

/** Why an org may not make an account for an address, if so. Only one who has proved it learns that it is taken. */
export async function objectionTo(
  runtime: Runtime,
  claim: { orgId: string; email: string; mailed: boolean },
): Promise<Refusal | undefined> {
  const missing = await runtime.database.inOrg(claim.orgId, (db) => missingProof(db, claim));
  if (missing) return new Refusal('forbidden', missing);
  return (await runtime.database.crossTenant.signIn.personByEmail(claim.email)) ? addressTaken(claim.email) : undefined;
}

export function addressTaken(email: string): Refusal {
  return new Refusal(
    'conflict',
    `${email} has an account already, and an address belongs to one group of one organisation. Sign in to that account, or use another address.`,
  );
}

interface Newcomer {
  email: string;
  group_id: string;
  password_hash?: string;
  display_name?: string | undefined;
  grants: unknown;
  via: 'invitation' | 'first_login';
}

/** Makes the account, with those of its grants whose role and app are still in the group. */
export async function admit(
  { db, clock }: Pick<Runtime, 'clock'> & { db: Tx },
  { grants, via, ...newcomer }: Newcomer,
): Promise<User> {
  const person = await createUser(db, newcomer);
  const { id: user_id, group_id } = person;
  const roles = await db.role.findMany({
    where: { id: { in: roleGrants.parse(grants).map((grant) => grant.role_id) }, app: { group_id } },
  });
  const assignments = roles.map(({ id, app_id }) => ({ app_id, role_id: id }));
  await db.assignment.createMany({ data: assignments.map((assignment) => ({ ...assignment, user_id, group_id })) });
  await db.invitation.deleteMany({ where: { email: person.email } });
  recordOwnEvent({ db, clock }, person, 'user.create', { via, group_id, assignments });
  return person;
}
