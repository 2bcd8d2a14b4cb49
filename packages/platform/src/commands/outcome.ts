import { z } from 'zod';
import { type AuditEntry, recordEvents } from '../audit/index.ts';
import { fromRow, type Job, type ShownJob, showJob, shownJob, withLiveState } from '../jobs/index.ts';
import { type Context, isId, type TxContext } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { type RobotError, robotError } from './targets.ts';

/** `{job}` for one robot, and the other four fields for `robot_ids`. */
export const commandOutput = z.object({
  job: shownJob.nullable().optional(),
  success_count: z.int().optional(),
  total_count: z.int().optional(),
  jobs: z.array(shownJob).optional(),
  errors: z.array(robotError).optional(),
});

export type CommandOutput = z.input<typeof commandOutput>;
type Receipt = z.output<typeof commandOutput>;

export function showAll(context: Pick<Context, 'caller' | 'robots'>, jobs: Job[]): Promise<ShownJob[]> {
  return Promise.all(
    jobs.map(async (job) => {
      const { robot } = await context.robots.robot(job.robot_id);
      return showJob(context, job, robot.exposures.get(job.slug));
    }),
  );
}

export function bulkOutput(total_count: number, jobs: ShownJob[], errors: RobotError[]): CommandOutput {
  return { success_count: total_count - errors.length, total_count, jobs, errors };
}

/** A receipt's jobs as they now stand, masked for the caller as they now are. */
export async function jobsOfReceipt(
  context: TxContext,
  { job, jobs = job ? [job] : [] }: Receipt,
): Promise<ShownJob[]> {
  const ids = jobs.map(({ id }) => id).filter(isId);
  const rows = await context.db.job.findMany({ where: { id: { in: ids } }, orderBy: { id: 'asc' } });
  return showAll(context, await withLiveState(context, rows.map(fromRow)));
}

/** "2 of 10 robots failed: …". The messages are in `errors`, where a robot's words are plainly data. */
export function bulkHeadline({ total_count, errors = [] }: Receipt, what: string): string | undefined {
  if (errors.length === 0) return undefined;
  const codes = Map.groupBy(errors, ({ code }) => code);
  const counts = [...codes].map(([code, { length }]) => `${length} ${quoted(code)}`).join(', ');
  return `${errors.length} of ${total_count} robots ${what}: ${counts}. See errors.`;
}

/** Records how a command went. It never fails: the command is out, and an error now would hide its answer. */
export async function recordOutcome({ transaction, clock, caller, log }: Context, entry: AuditEntry): Promise<void> {
  await transaction(async (db) => recordEvents({ db, clock, caller }, entry)).catch((error: unknown) =>
    log.warn({ err: error, action: entry.action, target_id: entry.target.id }, "A command's outcome was not recorded"),
  );
}
