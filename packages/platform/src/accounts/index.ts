import { DAY_MS, type Runtime } from '../runtime/index.ts';
import { getMe, signOut, updateMe } from './own-account.ts';
import { createPersonalKey, listOwnConnections, revokeOwnConnection, updateOwnConnection } from './own-connections.ts';
import {
  beginSecondFactor,
  changePassword,
  disableSecondFactor,
  enableSecondFactor,
  renewRecoveryCodes,
} from './own-credentials.ts';
import { issueResetLink } from './recovery.ts';

export { admit, objectionTo } from './admission.ts';
export { knownBrowser, markBrowser } from './attempts.ts';
export { checkFirstOrgLink, createFirstOrg, createOrgWithOwner, firstOrgLink } from './first-owner.ts';
export { acceptInvitation, openInvitation } from './invitations.ts';
export { getMe, signOut, updateMe } from './own-account.ts';
export { createPersonalKey, listOwnConnections, revokeOwnConnection, updateOwnConnection } from './own-connections.ts';
export {
  beginSecondFactor,
  changePassword,
  disableSecondFactor,
  enableSecondFactor,
  renewRecoveryCodes,
} from './own-credentials.ts';
export { recoverUser, requestReset } from './recovery.ts';
export { openResetLink, resetPassword } from './reset-links.ts';
export { recordOwnEvent, type Session, startSession } from './sessions.ts';
export { awaitingCode, signInWithCode, signInWithPassword } from './sign-in.ts';
export { defineTicket } from './tickets.ts';

export const accountOperations = [
  issueResetLink,
  getMe,
  updateMe,
  signOut,
  changePassword,
  beginSecondFactor,
  enableSecondFactor,
  renewRecoveryCodes,
  disableSecondFactor,
  listOwnConnections,
  updateOwnConnection,
  revokeOwnConnection,
  createPersonalKey,
] as const;

export function scheduleLinkCleanup({ schedule, database, clock }: Runtime): void {
  schedule.every('links', DAY_MS, () => database.crossTenant.signIn.deleteLinksExpiredBy(new Date(clock.now())));
}
