import { invalid, Refusal } from '@fleetless/contracts/errors';
import type { Group, Invitation, Tx } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  email,
  found,
  id,
  nextCursor,
  pageInput,
  pageQuery,
  type Target,
  type TxContext,
  toPage,
} from '../operation/index.ts';
import { checkQuota } from '../org/index.ts';
import { newId, quoted } from '../runtime/index.ts';
import { roleGrants } from './assignment.ts';
import { faultsIn, findRoles, type NamedRole, roleInApp } from './granted-roles.ts';
import { findGroup } from './groups.ts';
import { invitation, issuedInvitation, planLink, toInvitation } from './invitation-link.ts';
import { quotedEmail } from './people.ts';

const oneInvitation = z.strictObject({ invitation_id: id('The invitation.') });

const issuing = {
  access: 'admin',
  effect: 'change',
  approval: 'chat',
  approvalRule: 'chat; browser into Org Admins',
  output: issuedInvitation,
  headline: ({ notes }: { notes: string[] }) => notes.join(' ') || undefined,
} as const;

export const listInvitations = defineRead({
  tool: 'console_invitations_list',
  route: 'GET /api/org/invitations',
  access: 'admin',
  title: 'List invitations',
  description: 'List the invitations that have not been accepted, expired ones included. Never their links.',
  input: z.strictObject(pageInput),
  output: z.object({ invitations: z.array(invitation), next_cursor: nextCursor }),
  async run({ db, clock }, input) {
    const { rows, next_cursor } = toPage(await db.invitation.findMany(pageQuery(input, {})), input);
    return { invitations: rows.map((row) => toInvitation(clock, row)), next_cursor };
  },
});

export const createInvitation = defineWrite({
  ...issuing,
  tool: 'console_invitation_create',
  route: 'POST /api/org/invitations',
  action: 'invitation.create',
  title: 'Invite a person',
  description:
    "Invite a person into a group, with roles. The link lasts 7 days; it is mailed, or else returned once as accept_url to pass on. In the admins' group they become a developer, never an owner.",
  input: z.strictObject({
    email: email('Their address.'),
    group_id: id('The group they join.'),
    assignments: z
      .array(z.strictObject({ app_id: id('An app of that group.'), role_id: id('A role of that app.') }))
      .max(200)
      .default([])
      .describe('Their roles, one per app. Without any, a member sees no robots.'),
  }),
  async plan(context, input) {
    const { db } = context;
    const group = await findGroup(db, input.group_id);
    const roles = await findRoles(db, group, input.assignments);
    const violations = faultsIn('assignments', input.assignments, roles);
    if (violations.length > 0) throw invalid(violations);
    await checkCanJoin(db, input.email);
    await checkNotInvited(context, input.email);
    const data = { id: newId(), ...input };
    return {
      summary: `Invite ${whoAndWhere(input.email, group, roles)}`,
      target: invitationTarget(data),
      basis: [group, roles],
      ...(await planLink(context, { email: input.email, group }, async (link) => {
        await db.invitation.deleteMany({ where: { email: input.email } });
        return db.invitation.create({ data: { ...data, ...link } });
      })),
    };
  },
});

export const reissueInvitation = defineWrite({
  ...issuing,
  tool: 'console_invitation_reissue',
  route: 'POST /api/org/invitations/:invitation_id/reissue',
  action: 'invitation.reissue',
  title: 'Reissue an invitation',
  description: 'Make a new 7-day link for an invitation, mailed or returned once as accept_url. The old link ends.',
  input: oneInvitation,
  async plan(context, { invitation_id }) {
    const { db } = context;
    const row = await findInvitation(db, invitation_id);
    const roles = await findRoles(db, row.group, roleGrants.parse(row.assignments));
    await checkCanJoin(db, row.email);
    return {
      summary: `Invite again ${whoAndWhere(row.email, row.group, roles)}`,
      target: invitationTarget(row),
      basis: [row, roles],
      ...(await planLink(context, row, (data) => db.invitation.update({ where: { id: row.id }, data }))),
    };
  },
});

export const revokeInvitation = defineWrite({
  tool: 'console_invitation_revoke',
  route: 'DELETE /api/org/invitations/:invitation_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'invitation.revoke',
  title: 'Revoke an invitation',
  description: 'Withdraw an invitation, so that its link no longer works.',
  input: oneInvitation,
  output: z.null(),
  async plan({ db }, { invitation_id }) {
    const row = await findInvitation(db, invitation_id);
    return {
      summary: `Revoke the invitation of ${quotedEmail(row.email)}`,
      danger: 'Its link stops working at once.',
      target: invitationTarget(row),
      basis: row,
      apply: () => db.invitation.delete({ where: { id: row.id } }).then(() => null),
    };
  },
});

async function findInvitation(db: Tx, id: string): Promise<Invitation & { group: Group }> {
  return found(await db.invitation.findUnique({ where: { id }, include: { group: true } }), 'invitation');
}

function invitationTarget({ id, email }: Pick<Invitation, 'id' | 'email'>): Target {
  return { type: 'invitation', id, name: email };
}

/** It sees this org's users alone, so the answer cannot tell whether another org has the address. */
async function checkCanJoin(db: Tx, email: string): Promise<void> {
  const member = await db.user.findUnique({ where: { email } });
  if (member) {
    throw new Refusal('conflict', 'This person has an account here already. Move them, or give them a role.', {
      user_id: member.id,
    });
  }
  await checkQuota(db, 'users');
}

async function checkNotInvited({ db, clock }: TxContext, email: string): Promise<void> {
  const open = await db.invitation.findFirst({ where: { email, expires_at: { gt: new Date(clock.now()) } } });
  if (open) {
    throw new Refusal('conflict', 'This person has an open invitation. Reissue it, or revoke it first.', {
      invitation_id: open.id,
    });
  }
}

function whoAndWhere(email: string, group: Group, roles: NamedRole[]): string {
  const named = roles.map(roleInApp);
  return `${quotedEmail(email)} into the group ${quoted(group.name)}${named.length > 0 ? `, as ${named.join(', ')}` : ''}`;
}
