import { Refusal } from '@fleetless/contracts/errors';
import type { Group, Invitation } from '@fleetless/db';
import { z } from 'zod';
import { type Plan, shownOnce, type TxContext, timestamp } from '../operation/index.ts';
import { type Clock, DAY_MS, newSecret, quoted } from '../runtime/index.ts';
import { missingProof } from './address-proof.ts';
import { roleGrants } from './assignment.ts';

const LIFETIME_DAYS = 7;

export const invitation = z.object({
  id: z.string(),
  email: z.string(),
  group_id: z.string(),
  assignments: roleGrants,
  mailed: z.boolean(),
  expired: z.boolean(),
  expires_at: timestamp,
  created_at: timestamp,
});

export const issuedInvitation = invitation.extend({ accept_url: shownOnce, notes: z.array(z.string()) });

type Issued = z.input<typeof issuedInvitation>;
type Link = Pick<Invitation, 'token_hash' | 'mailed' | 'expires_at'>;

export function toInvitation(clock: Clock, row: Invitation): z.input<typeof invitation> {
  return { ...row, assignments: roleGrants.parse(row.assignments), expired: row.expires_at.getTime() <= clock.now() };
}

/** The part of a plan that makes a link, stores it through `save`, and then either mails it or shows it: never both. */
export async function planLink(
  { db, clock, mail, settings, caller }: TxContext,
  { email, group }: { email: string; group: Group },
  save: (link: Link) => Promise<Invitation>,
): Promise<Pick<Plan<Issued>, 'approval' | 'danger' | 'preview' | 'apply' | 'finish'>> {
  const org = await db.org.findFirstOrThrow();
  const { secret, hash } = newSecret();
  const url = `${settings.publicUrl}/invitations/${secret}`;
  const missing = await missingProof(db, { email, mailed: mail.configured });
  const notes = missing ? [`The link does not work yet. ${missing}`] : [];
  if (!group.is_org_admins && !group.mcp_enabled) {
    notes.push(
      `MCP is off for the group ${quoted(group.name)}, so this person cannot use AI tools until it is allowed.`,
    );
  }

  return {
    approval: group.is_org_admins ? 'browser' : 'chat',
    danger: group.is_org_admins ? 'Whoever accepts becomes an admin, with the console and every robot.' : null,
    preview: { delivery: mail.configured ? 'mail' : 'accept_url', notes },
    async apply() {
      const expires_at = new Date(clock.now() + LIFETIME_DAYS * DAY_MS);
      const row = await save({ token_hash: hash, mailed: mail.configured, expires_at });
      return { ...toInvitation(clock, row), accept_url: row.mailed ? null : url, notes };
    },
    async finish(_context, issued) {
      if (!issued.mailed) return issued;
      try {
        await mail.send({ to: email, ...letter(caller.actor.name, org.name, url) });
        return issued;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const note = `The invitation is saved but was NOT sent, so reissue it. ${error.message}`;
        return { ...issued, mailed: false, notes: [note, ...notes] };
      }
    },
  };
}

function letter(inviter: string, orgName: string, url: string): { subject: string; text: string } {
  return {
    subject: `Join ${quoted(orgName)} on Fleetless`,
    text: [
      `${inviter} has invited you to the organisation ${quoted(orgName)} on Fleetless. To accept, open this link:`,
      url,
      `It works once, for ${LIFETIME_DAYS} days. If you did not expect it, ignore this mail: no account has been made.`,
    ].join('\n\n'),
  };
}
