import { batched } from '../batch.ts';
import type { Job } from '../generated/client.ts';
import type { Owner } from './owner.ts';

export type OpenJob = Pick<Job, 'id' | 'org_id' | 'slug' | 'state' | 'started_at' | 'changed_at'> & {
  robot: { id: string; name: string };
};

export interface JobQueries {
  open(): Promise<OpenJob[]>;
  /** A fleet that reconnects at once shares one query. */
  openOn(robotId: string): Promise<Pick<Job, 'id' | 'slug'>[] | undefined>;
  deleteEndedBefore(time: Date): Promise<void>;
  /** Replaces the tallies of each org that has many with their sums. */
  foldTallies(): Promise<void>;
}

export function jobQueries({ pool, prisma }: Owner): JobQueries {
  return {
    open: () =>
      prisma.job.findMany({
        where: { ended_at: null },
        select: {
          id: true,
          org_id: true,
          slug: true,
          state: true,
          started_at: true,
          changed_at: true,
          robot: { select: { id: true, name: true } },
        },
      }),

    openOn: batched(async (robotIds: string[]) => {
      const { rows } = await pool.query<Pick<Job, 'id' | 'slug' | 'robot_id'>>(
        `SELECT jobs.id, slug, robot_id FROM robots JOIN jobs ON (jobs.org_id, robot_id) = (robots.org_id, robots.id)
         WHERE robots.id = ANY ($1) AND ended_at IS NULL`,
        [robotIds],
      );
      const byRobot = Map.groupBy(rows, (job) => job.robot_id);
      return robotIds.map((id) => byRobot.get(id));
    }),

    async deleteEndedBefore(time) {
      await prisma.job.deleteMany({ where: { ended_at: { lt: time } } });
    },

    async foldTallies() {
      await pool.query(`
        WITH folded AS (
          DELETE FROM job_tallies
          WHERE org_id IN (SELECT org_id FROM job_tallies GROUP BY org_id HAVING count(*) > count(DISTINCT (slug, state)) + 100)
          RETURNING *)
        INSERT INTO job_tallies (org_id, slug, state, jobs)
        SELECT org_id, slug, state, sum(jobs) FROM folded GROUP BY org_id, slug, state HAVING sum(jobs) <> 0`);
    },
  };
}
