import type { Context } from '../operation/index.ts';
import { fromRow, isOpen, type Job } from './job.ts';
import type { Watch } from './waiting.ts';

/** What runs on a robot now, whoever started it. */
export async function openJobs({ transaction, jobs, caller }: Context, robotId: string): Promise<Job[]> {
  const rows = await transaction((db) =>
    db.job.findMany({ where: { robot_id: robotId, ended_at: null }, orderBy: { id: 'desc' } }),
  );
  return jobs.live(caller.orgId, robotId, rows.map(fromRow));
}

/** The jobs, each open one with the state, progress and feedback that its robot's holder has in memory. */
export async function withLiveState({ jobs, caller }: Pick<Context, 'jobs' | 'caller'>, stored: Job[]): Promise<Job[]> {
  const byRobot = Map.groupBy(stored.filter(isOpen), (job) => job.robot_id);
  const live = await Promise.all([...byRobot].map(([robotId, open]) => jobs.live(caller.orgId, robotId, open)));
  const byId = new Map(live.flat().map((job) => [job.id, job]));
  return stored.map((job) => byId.get(job.id) ?? job);
}

/** The jobs once they have all ended, or as they stand after `ms`. */
export async function outcomesOf(context: Context, watch: Watch, known: Job[], ms: number): Promise<Job[]> {
  const ids = known.filter(isOpen).map(({ id }) => id);
  const ended = await watch.ended(ids, ms);
  if (ids.every((id) => ended.has(id))) return known.map((job) => ended.get(job.id) ?? job);

  const rows = await context.transaction((db) =>
    db.job.findMany({ where: { id: { in: known.filter((job) => job.started_by !== null).map(({ id }) => id) } } }),
  );
  const stored = new Map(rows.map((row) => [row.id, fromRow(row)]));
  return withLiveState(
    context,
    known.map((job) => stored.get(job.id) ?? ended.get(job.id) ?? job),
  );
}
