import { Refusal } from '@fleetless/contracts/errors';
import { type IdentityProvider, lockOrg, type Tx } from '@fleetless/db';
import { z } from 'zod';
import { defineTicket, type Session, startSession } from '../accounts/index.ts';
import type { Services } from '../operation/index.ts';
import { type Limit, sourceOf } from '../throttle/index.ts';
import { identify, objectionsTo } from './linking.ts';
import { authorizationRequest, redeem } from './relying-party.ts';
import type { Destination } from './routing.ts';
import { vouchedUntil } from './vouching.ts';

// Each one makes us call the provider.
const PER_SOURCE: Limit = { what: 'unfinished provider sign-ins from one network', attempts: 100, minutes: 10 };

const begunHandOff = z.object({
  orgId: z.string(),
  groupId: z.string(),
  providerId: z.string(),
  issuer: z.string(),
  atApp: z.boolean().optional(),
  invitationHash: z.string().optional(),
  source: z.string(),
  challenge: z.object({ state: z.string(), nonce: z.string(), verifier: z.string() }),
  /** The door's own, to carry on where it left off. */
  flow: z.record(z.string(), z.string().optional()),
});
type Begun = z.infer<typeof begunHandOff>;

export const handOffTicket = defineTicket('hand-off', 15, begunHandOff);

export async function beginHandOff(
  services: Services,
  { provider, atApp, invitationHash }: Destination,
  { flow, ip }: { flow: Begun['flow']; ip: string },
): Promise<{ url: string; ticket: string }> {
  const source = sourceOf(ip);
  await services.throttle.count(PER_SOURCE, source);
  const { url, challenge } = await authorizationRequest(services, provider, flow.login_hint);
  const { org_id: orgId, group_id: groupId, id: providerId, issuer } = provider;
  const begun = { orgId, groupId, providerId, issuer, atApp, invitationHash, source, challenge, flow };
  return { url, ticket: await handOffTicket.seal(services, begun) };
}

/** `begun` is what this browser's ticket holds. */
export async function finishHandOff(
  services: Services,
  begun: Begun | undefined,
  { groupId, searchParams }: { groupId: string; searchParams: URLSearchParams },
): Promise<Session> {
  const { database, throttle, clock } = services;
  if (begun?.groupId !== groupId || begun.challenge.state !== searchParams.get('state')) {
    throw new Refusal(
      'unauthorized',
      'This sign-in was not begun in this browser, is over, or took too long. Start again.',
    );
  }
  if (!(await throttle.once(begun.challenge.state, handOffTicket.minutes))) {
    throw new Refusal('unauthorized', 'This answer of the identity provider was used before. Start again.');
  }

  const asked = await database.inOrg(begun.orgId, (db) => unchangedProvider(db, begun));
  const assertion = await redeem(services, asked, begun.challenge, searchParams);
  const objections = await objectionsTo(services, begun.orgId, assertion);

  const session = await database.inOrg(begun.orgId, async (db) => {
    // Admin writes hold this lock, so nobody is moved and no provider changes between these checks and the session.
    await lockOrg(db);
    const provider = await unchangedProvider(db, begun);
    const person = await identify({ db, clock }, { ...begun, provider }, assertion, objections);
    await db.user.update({ where: { id: person.id }, data: { vouched_until: vouchedUntil(clock) } });
    return startSession({ db, clock }, person, 'provider');
  });
  await throttle.refund(PER_SOURCE, begun.source);
  return session;
}

async function unchangedProvider(db: Tx, { providerId: id, issuer }: Begun): Promise<IdentityProvider> {
  const provider = await db.identityProvider.findFirst({ where: { id, issuer } });
  if (!provider)
    throw new Refusal('conflict', "Your group's identity provider changed while you signed in. Start again.");
  return provider;
}
