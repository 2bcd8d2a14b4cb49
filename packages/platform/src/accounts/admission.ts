import { Refusal } from '@fleetless/contracts/errors';
import type { Tx, User } from '@fleetless/db';
import { z } from 'zod';
import { createUser } from '../identity/index.ts';
import type { Runtime } from '../runtime/index.ts';
import { recordOwnEvent } from './sessions.ts';

/** As invitations and providers store them. */
export const roleGrants = z.array(z.object({ app_id: z.string(), role_id: z.string() }));

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1);
}

/**
 * Why an org may not make an account for an address, if so. No tenant may take a stranger's address, and only one who
 * has proved the address learns that it is taken.
 */
export async function objectionTo(
  { database }: Runtime,
  { orgId, email, mailed }: { orgId: string; email: string; mailed: boolean },
): Promise<Refusal | undefined> {
  const { signIn } = database.crossTenant;
  const domain = domainOf(email);
  const proved = mailed || (await signIn.orgOfDomain(domain)) === orgId || (await signIn.countOrgs()) === 1;
  if (!proved) {
    return new Refusal(
      'forbidden',
      `A new account here needs proof of its address, ${email}. Either open an invitation that this server mailed to ` +
        `it (the operator sets SMTP_URL), or have ${domain} verified for the organisation: by an admin, with the DNS ` +
        'TXT record that their identity provider settings show, or by the operator, with "fleetless domain verify".',
    );
  }
  return (await signIn.personByEmail(email)) ? addressTaken(email) : undefined;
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
  await recordOwnEvent({ db, clock }, person, 'user.create', { via, group_id, assignments });
  return person;
}
