import { HOUR_MS, type Runtime } from '../runtime/index.ts';

export function scheduleOauthCleanup({ schedule, database, clock }: Runtime): void {
  schedule.every('oauth cleanup', HOUR_MS, async () => {
    const now = new Date(clock.now());
    await database.crossTenant.oauthClients.deleteExpiredBy(now);
    await database.crossTenant.oauthTokens.deleteExpiredBy(now);
  });
}
