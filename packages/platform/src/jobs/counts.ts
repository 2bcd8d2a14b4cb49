import type { Tx } from '@fleetless/db';
import { type JobState, jobState } from './job.ts';

/** How many jobs have ended in each state. A robot's are few enough to count; the org's are read from its tallies. */
export async function countEnded(
  db: Tx,
  { robot_id, slug }: { robot_id: string | undefined; slug: string | undefined },
): Promise<Map<JobState, number>> {
  if (robot_id) {
    const where = { robot_id, slug, ended_at: { not: null } };
    const groups = await db.job.groupBy({ by: ['state'], where, _count: true });
    return new Map(groups.map(({ state, _count }) => [jobState.parse(state), _count]));
  }
  const sums = await db.jobTally.groupBy({ by: ['state'], where: { slug }, _sum: { jobs: true } });
  return new Map(sums.map(({ state, _sum }) => [jobState.parse(state), _sum.jobs ?? 0]));
}
