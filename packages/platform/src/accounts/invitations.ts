import { Refusal } from '@fleetless/contracts/errors';
import { type IdentityProvider, type Invitation, lockOrg, type Tx } from '@fleetless/db';
import { z } from 'zod';
import { label, parseInput } from '../operation/index.ts';
import { hashPassword, newPassword } from '../passwords/index.ts';
import { hashSecret, type Runtime } from '../runtime/index.ts';
import { admit, objectionTo } from './admission.ts';
import { type Session, startSession } from './sessions.ts';

export interface OpenInvitation extends Invitation {
  orgName: string;
  /** Set when the person is to accept by signing in there, and gets no password. */
  provider: IdentityProvider | null;
}

const acceptance = z.strictObject({ password: newPassword, display_name: label('Your name.').optional() });

/** The invitation behind a link, if it can be accepted. Looking at it does not spend it: mail scanners open links. */
export async function openInvitation(runtime: Runtime, token: string): Promise<OpenInvitation> {
  const orgId = await runtime.database.crossTenant.signIn.orgOfInvitation(hashSecret(token));
  if (!orgId) throw spent();
  const invitation = await runtime.database.inOrg(orgId, (db) => findLive(runtime, db, token));
  const objection = await objectionTo(runtime, { orgId, ...invitation });
  if (objection) throw objection;
  return invitation;
}

export async function acceptInvitation(
  runtime: Runtime,
  token: string,
  input: z.input<typeof acceptance>,
): Promise<Session> {
  const { database, clock } = runtime;
  const { org_id } = await openInvitation(runtime, token);
  const { password, display_name } = parseInput(acceptance, input);
  const password_hash = await hashPassword(password);

  return database.inOrg(org_id, async (db) => {
    await lockOrg(db);
    const { email, group_id, assignments: grants, provider } = await findLive(runtime, db, token);
    if (provider) throw new Refusal('conflict', 'This group signs in at its identity provider. Open the link again.');
    const person = await admit(
      { db, clock },
      { email, group_id, password_hash, display_name, grants, via: 'invitation' },
    );
    return startSession({ db, clock }, person, 'link');
  });
}

async function findLive({ clock }: Runtime, db: Tx, token: string): Promise<OpenInvitation> {
  const row = await db.invitation.findFirst({
    where: { token_hash: hashSecret(token), expires_at: { gt: new Date(clock.now()) } },
    include: { group: { include: { provider: true, org: true } } },
  });
  if (!row) throw spent();
  return { ...row, orgName: row.group.org.name, provider: row.group.provider };
}

function spent(): Refusal {
  return new Refusal(
    'not_found',
    'This invitation was used or withdrawn, or has expired. Sign in, or ask for a new one.',
  );
}
