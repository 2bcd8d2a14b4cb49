import type { OpenJob } from '@fleetless/db';
import { DAY_MS, HOUR_MS, MINUTE_MS, type Runtime } from '../runtime/index.ts';
import { bare, ourVerdict, type Status } from './job.ts';

const SILENT = ourVerdict('lost', 'silent', 'Nothing was heard of this job for a day.');

interface SweepParts {
  record(orgId: string, robot: OpenJob['robot'], id: string, status: Status): Promise<unknown>;
  /** Also has the robot's holder ask the bridge about any of these that it does not follow. */
  isHeld(orgId: string, robotId: string, jobs: OpenJob[]): Promise<boolean>;
}

/** Settles the jobs that no link looks after, as when their replica was killed. */
export function scheduleSweeps(
  { schedule, database, clock, settings, log }: Runtime,
  { record, isHeld }: SweepParts,
): void {
  async function sweep(job: OpenJob): Promise<void> {
    const { id, org_id, robot, state, changed_at } = job;
    if (state === 'unknown' && clock.now() - changed_at.getTime() >= DAY_MS) {
      await record(org_id, robot, id, SILENT);
    } else if (!(await isHeld(org_id, robot.id, [job])) && state === 'running') {
      await record(org_id, robot, id, bare('unknown'));
    }
  }

  // Less than the schedule's own minute, so that every tick finds it due.
  schedule.every('open jobs', MINUTE_MS / 2, async () => {
    for (const job of await database.crossTenant.jobs.open()) {
      await sweep(job).catch((error: unknown) => log.warn({ err: error, job_id: job.id }, 'A job was not checked'));
    }
  });
  schedule.every('job tallies', MINUTE_MS / 2, () => database.crossTenant.jobs.foldTallies());
  schedule.every('old jobs', HOUR_MS, () =>
    database.crossTenant.jobs.deleteEndedBefore(new Date(clock.now() - settings.historyDays * DAY_MS)),
  );
}
