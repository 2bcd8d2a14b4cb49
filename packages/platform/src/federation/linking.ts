import { Refusal } from '@fleetless/contracts/errors';
import type { Tx, User } from '@fleetless/db';
import { admit, objectionTo, recordOwnEvent } from '../accounts/index.ts';
import { domainOf } from '../identity/index.ts';
import { email, label } from '../operation/index.ts';
import type { Clock, Runtime } from '../runtime/index.ts';
import type { Assertion } from './relying-party.ts';
import type { Destination } from './routing.ts';

const address = email("The person's address.");
const displayName = label("The person's name.");

interface Writing {
  db: Tx;
  clock: Clock;
}

/** What stands against a new account for the asserted address, with and without a link that we mailed to it. */
interface Objections {
  mailed?: Refusal | undefined;
  unmailed?: Refusal | undefined;
}

/** These look across orgs, so they are gathered before the transaction begins. */
export async function objectionsTo(runtime: Runtime, orgId: string, assertion: Assertion): Promise<Objections> {
  const { data: email } = address.safeParse(assertion.email);
  if (email === undefined) return {};
  return {
    mailed: await objectionTo(runtime, { orgId, email, mailed: true }),
    unmailed: await objectionTo(runtime, { orgId, email, mailed: false }),
  };
}

/** The person behind an assertion. The subject decides; the address counts only once, to make the link. */
export async function identify(
  writing: Writing,
  destination: Destination,
  assertion: Assertion,
  objections: Objections,
): Promise<User> {
  const { db } = writing;
  const { group_id, issuer } = destination.provider;
  const { subject } = assertion;
  if (!/^[ -~]{1,255}$/.test(subject)) throw refused('gave you an identifier that is not 1 to 255 ASCII characters');

  const linked = await db.identityLink.findFirst({
    where: { group_id, issuer, subject, user: { group_id } },
    include: { user: true },
  });
  if (linked) return linked.user;

  const person = await firstLogin(writing, destination, assertion, objections);
  await db.identityLink.create({ data: { user_id: person.id, group_id, issuer, subject } });
  recordOwnEvent(writing, person, 'user.link', { issuer, subject });
  return person;
}

/** A provider speaks only for its own group: a member, else an invitation, else a newcomer. */
async function firstLogin(
  writing: Writing,
  { provider, atApp, invitationHash }: Destination,
  assertion: Assertion,
  objections: Objections,
): Promise<User> {
  const { db, clock } = writing;
  const { group_id } = provider;
  const { data: email } = address.safeParse(assertion.email);
  if (email === undefined) throw refused('gave no email address for you. It must release one for the scope "email"');
  const ownDomain = (await db.verifiedDomain.count({ where: { domain: domainOf(email) } })) > 0;
  if (!assertion.emailVerified && !ownDomain) {
    throw refused(`has not verified ${email} (email_verified), and its domain is not verified for the organisation`);
  }

  const member = await db.user.findFirst({ where: { email, group_id }, include: { link: true } });
  if (member?.link) throw refused(`knows you by another identifier than the one that ${email} is linked to`);
  if (member) return member;

  const invitation = await db.invitation.findFirst({
    where: { email, group_id, expires_at: { gt: new Date(clock.now()) } },
  });
  const groupIsKnown = atApp || (ownDomain && provider.domains.includes(domainOf(email)));
  if (!invitation && !(provider.jit_enabled && groupIsKnown)) {
    const viaApp = provider.jit_enabled ? ', or sign in to one of its apps first' : '';
    throw new Refusal(
      'forbidden',
      `${email} is not a member of this provider's group. Ask an admin for an invitation${viaApp}.`,
    );
  }

  // That we mailed an invitation proves nothing until its link is opened.
  const objection =
    invitation?.mailed && invitation.token_hash === invitationHash ? objections.mailed : objections.unmailed;
  if (objection) throw objection;
  return admit(writing, {
    email,
    group_id,
    display_name: displayName.safeParse(assertion.name).data?.toWellFormed(),
    grants: invitation ? invitation.assignments : provider.jit_grants,
    via: invitation ? 'invitation' : 'first_login',
  });
}

function refused(cause: string): Refusal {
  return new Refusal('forbidden', `Your identity provider ${cause}. Show this to an admin.`);
}
