import { Refusal } from '@fleetless/contracts/errors';
import type { User } from '@fleetless/db';
import { z } from 'zod';
import { recordEvents } from '../audit/index.ts';
import { findUserToChange, quotedEmail, standingOf, userId, userTarget } from '../identity/index.ts';
import { defineWrite, normalEmail, type Services, shownOnce, timestamp } from '../operation/index.ts';
import { type Limit, sourceOf } from '../throttle/index.ts';
import { addResetLink } from './reset-links.ts';

// The three ways to a reset link: by asking for one, from an admin, and from the operator.

const PER_SOURCE: Limit = { what: 'reset requests from one network', attempts: 20, minutes: 60 };
const PER_ADDRESS: Limit = { what: 'reset requests for one address', attempts: 5, minutes: 60 };

/** Answers before it looks the address up, so that neither its words nor its timing say who has an account. */
export async function requestReset(services: Services, { email, ip }: { email: string; ip: string }): Promise<void> {
  const address = normalEmail(email);
  await services.throttle.count(PER_SOURCE, sourceOf(ip));
  await services.throttle.count(PER_ADDRESS, address);
  mailOwnLink(services, address).catch((error: unknown) => services.log.warn({ err: error }, 'No reset link was sent'));
}

async function mailOwnLink(services: Services, address: string): Promise<void> {
  const { database, mail } = services;
  const person = await database.crossTenant.signIn.personByEmail(address);
  if (!person || person.group.provider || !mail.configured) return;
  const { url } = await database.inOrg(person.org_id, (db) => addResetLink({ ...services, db }, person, 'self'));
  await mailLink(services, person, url);
}

function mailLink({ mail }: Pick<Services, 'mail'>, { email }: User, url: string): Promise<void> {
  const text = [
    `To choose a new password for ${email}, open this link within an hour. It works once.`,
    url,
    'If you did not expect this, do nothing: your password stays as it is.',
  ].join('\n\n');
  return mail.send({ to: email, subject: 'Reset your Fleetless password', text });
}

export const issueResetLink = defineWrite({
  tool: null,
  route: 'POST /api/org/users/:user_id/reset-link',
  access: 'admin',
  effect: 'change',
  approval: 'browser',
  action: 'user.reset_link',
  title: "Issue a member's reset link",
  description:
    "Make a link that sets a member's password, once, within an hour. Where mail is set up it is mailed instead.",
  input: z.strictObject({ user_id: userId }),
  output: z.object({ reset_url: shownOnce, mailed: z.boolean(), expires_at: timestamp }),
  async plan(context, { user_id }) {
    const { db, mail } = context;
    const person = await findUserToChange(context, user_id);
    if (person.tier !== null) {
      throw new Refusal(
        'forbidden',
        'An admin resets their password by mail, or with "fleetless user recover" from the operator.',
      );
    }
    if (await db.identityProvider.count({ where: { group_id: person.group_id } })) throw federated(person);
    let link = '';
    return {
      summary: `Issue a password reset link for ${quotedEmail(person.email)}`,
      target: userTarget(person),
      basis: standingOf(person),
      async apply() {
        await db.resetLink.deleteMany({ where: { user_id, issuer: 'admin' } });
        const { url, expires_at } = await addResetLink(context, person, 'admin');
        link = url;
        return { reset_url: mail.configured ? null : url, mailed: mail.configured, expires_at };
      },
      async finish(services, issued) {
        if (issued.mailed) await mailLink(services, person, link);
        return issued;
      },
    };
  },
});

/** The operator's link, which also removes the second factor. */
export async function recoverUser(services: Services, email: string): Promise<string> {
  const { database, gate, clock } = services;
  const person = await database.crossTenant.signIn.personByEmail(normalEmail(email));
  if (!person) throw new Refusal('not_found', `Nobody has the address ${quotedEmail(email)}. Check its spelling.`);
  if (person.group.provider) throw federated(person);

  const caller = await gate.operator(person.org_id);
  return database.inOrg(person.org_id, async (db) => {
    recordEvents({ db, clock, caller }, { action: 'user.recover', target: userTarget(person) });
    return (await addResetLink({ ...services, db }, person, 'operator')).url;
  });
}

function federated({ email }: User): Refusal {
  return new Refusal('conflict', `${quotedEmail(email)} signs in at an identity provider. Reset their password there.`);
}
