import type { Prisma } from '@fleetless/db';
import { z } from 'zod';
import {
  defineLiveRead,
  found,
  id,
  nextCursor,
  pageInput,
  pageQuery,
  robotId,
  slug,
  toPage,
} from '../operation/index.ts';
import { countEnded } from './counts.ts';
import { fromRow, type Job, type JobState, jobState, type ShownJob, showJob, shownJob } from './job.ts';
import { openJobs, withLiveState } from './read.ts';

const filters = {
  slug: slug('Only this service or action.').optional(),
  state: jobState.optional().describe('Only this state.'),
  ...pageInput,
};

export const listJobs = defineLiveRead({
  tool: 'jobs_list',
  route: 'GET /api/robots/:robot_id/jobs',
  access: 'robot',
  title: 'List jobs',
  description:
    'See what a robot is doing and has done. `running` has the jobs that have not ended, whoever started them. ' +
    '`history` has the ended ones, newest first; it needs the capability action_history and is absent without it.',
  input: z.strictObject({ robot_id: robotId, ...filters }),
  output: z.object({ running: z.array(shownJob), history: z.array(shownJob).optional(), next_cursor: nextCursor }),
  async run(context, input) {
    const { robots, caller } = context;
    const { robot_id, slug, state } = input;
    const { robot } = await robots.robot(robot_id);
    const show = (job: Job): ShownJob => showJob(context, job, robot.exposures.get(job.slug));

    const running = (await openJobs(context, robot_id))
      .filter((job) => robots.rightsOn(robot_id, job.slug))
      .filter((job) => (slug ?? job.slug) === job.slug && (state ?? job.state) === job.state)
      .map(show);
    if (!robots.rightsOn(robot_id, slug)?.action_history) return { running, next_cursor: null };

    // An admin also sees the jobs of slugs that the robot no longer has.
    const readable = [...robot.exposures.keys()].filter((one) => robots.rightsOn(robot_id, one)?.action_history);
    const where = {
      robot_id,
      state,
      slug: slug ?? (caller.tier ? undefined : { in: readable }),
      ended_at: { not: null },
    };
    const { rows, next_cursor } = toPage(
      await context.transaction((db) => db.job.findMany(pageQuery(input, where, 'desc'))),
      input,
    );
    return { running, history: rows.map(fromRow).map(show), next_cursor };
  },
});

export const listOrgJobs = defineLiveRead({
  tool: 'console_org_jobs_list',
  route: 'GET /api/org/jobs',
  access: 'admin',
  title: "List the organisation's jobs",
  description: 'List the jobs of all robots, newest first, with counts by state.',
  input: z.strictObject({ robot_id: id('Only this robot.').optional(), ...filters }),
  output: z.object({
    jobs: z.array(shownJob.extend({ robot_name: z.string() })),
    counts: z.record(jobState, z.int()),
    next_cursor: nextCursor,
  }),
  async run(context, input) {
    const { robot_id, slug, state } = input;
    const scope = { robot_id, slug };
    const [ended, open] = await context.transaction(async (db) => {
      if (robot_id) found(await db.robot.findUnique({ where: { id: robot_id }, select: { id: true } }), 'robot');
      return [
        await countEnded(db, scope),
        await db.job.findMany({
          where: { ...scope, ended_at: null },
          select: { id: true, robot_id: true, state: true },
        }),
      ] as const;
    });
    const running = open.filter((job) => job.state === 'running');
    // A replica that was killed had no time to mark its jobs as unknown.
    const online = await context.fleet.online(context.caller.orgId, [...new Set(running.map((job) => job.robot_id))]);
    const unheard = running.filter((job) => !online.has(job.robot_id)).map((job) => job.id);

    const query = pageQuery(input, { ...scope, AND: inState(state, unheard) }, 'desc');
    const { rows, next_cursor } = toPage(
      await context.transaction((db) => db.job.findMany({ ...query, include: { robot: { select: { name: true } } } })),
      input,
    );
    const names = new Map(rows.map((row) => [row.robot_id, row.robot.name]));
    const jobs = await withLiveState(context, rows.map(fromRow));

    const heard = running.length - unheard.length;
    const none = { succeeded: 0, failed: 0, cancelled: 0, lost: 0 };
    const counts = { running: heard, unknown: open.length - heard, ...none, ...Object.fromEntries(ended) };
    return {
      jobs: jobs.map((job) => ({ ...showJob(context, job), robot_name: names.get(job.robot_id) ?? '' })),
      counts,
      next_cursor,
    };
  },
});

function inState(state: JobState | undefined, unheard: string[]): Prisma.JobWhereInput {
  if (state === 'running') return { state, id: { notIn: unheard } };
  return state === 'unknown' ? { OR: [{ state }, { id: { in: unheard } }] } : { state };
}
