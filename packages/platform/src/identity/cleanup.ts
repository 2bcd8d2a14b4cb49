import { DAY_MS, HOUR_MS, type Runtime } from '../runtime/index.ts';

// A connection's receipts are kept a day, and go with it.
const CREDENTIAL_GRACE_MS = DAY_MS;
// An expired invitation stays in the list for a while, where it can be reissued.
const INVITATION_GRACE_MS = 30 * DAY_MS;

/** Only tidies: the gate and the invitation page refuse what has expired, whether or not its row is gone. */
export function scheduleIdentityCleanup({ schedule, database, clock }: Runtime): void {
  const { housekeeping } = database.crossTenant;
  schedule.every('expired credentials', HOUR_MS, async () => {
    await housekeeping.deleteCredentialsExpiredBy(new Date(clock.now() - CREDENTIAL_GRACE_MS));
    await housekeeping.deleteInvitationsExpiredBy(new Date(clock.now() - INVITATION_GRACE_MS));
  });
}
