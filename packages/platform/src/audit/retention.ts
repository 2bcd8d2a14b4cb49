import { DAY_MS, HOUR_MS, type Runtime } from '../runtime/index.ts';

export function scheduleAuditRetention({ schedule, database, clock, settings }: Runtime): void {
  schedule.every('audit retention', HOUR_MS, async () => {
    const oldest = new Date(clock.now() - settings.auditDays * DAY_MS);
    await database.crossTenant.housekeeping.deleteEventsBefore(oldest);
    await database.crossTenant.partitions.dropBefore('calls', oldest);
  });
}
