import { invalid, Refusal } from '@fleetless/contracts/errors';
import type { Prisma } from '@fleetless/db';
import { z } from 'zod';
import { type Context, defineLiveRead, found, isId, robotId, slug } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { fromRow, isOpen, isOwn, type Job, showJob, shownJob } from './job.ts';
import { outcomesOf } from './read.ts';

export const getJob = defineLiveRead({
  tool: 'job_get',
  route: 'GET /api/robots/:robot_id/jobs/:job_id',
  access: 'robot',
  title: 'Read a job',
  description:
    'Follow a job that service_call or action_start began, by job_id, or by slug for the latest (null if none). ' +
    'Its state is running, succeeded, failed, cancelled, lost (outcome never known), or unknown (the robot cannot be ' +
    'heard and may still be acting). Use wait_ms rather than polling. Without the capability action_history you see ' +
    'only running jobs and your own.',
  input: z.strictObject({
    robot_id: robotId,
    job_id: z.string().max(200).optional().describe('The job.'),
    slug: slug('A service or action, in place of job_id.').optional(),
    wait_ms: z.int().min(0).max(120_000).default(0).describe('Wait up to this long for the job to end.'),
  }),
  output: z.object({ job: shownJob.nullable() }),
  async run(context, { robot_id, job_id, slug, wait_ms }) {
    using watch = context.jobs.watch([robot_id]);
    const first = job_id ? await byId(context, robot_id, job_id, slug) : await latest(context, robot_id, slug);
    const [job] = first && wait_ms > 0 ? await outcomesOf(context, watch, [first], wait_ms) : [first];
    const { robot } = await context.robots.robot(robot_id);
    return { job: job ? showJob(context, job, robot.exposures.get(job.slug)) : null };
  },
});

async function byId(context: Context, robot_id: string, id: string, slug: string | undefined): Promise<Job> {
  const { robots, caller } = context;
  const candidates = await find(context, robot_id, { id: { in: isId(id) ? [id] : [] } });
  const job = found(
    candidates.find((one) => one.id === id && (slug ?? one.slug) === one.slug && robots.rightsOn(robot_id, one.slug)),
    'job',
  );
  if (isOpen(job) || isOwn(caller, job) || robots.rightsOn(robot_id, job.slug)?.action_history) return job;
  throw new Refusal(
    'capability_required',
    'Somebody else started this job and it has ended. Ask an admin for the capability "action_history".',
    { capability: 'action_history', robot_id },
  );
}

async function latest(context: Context, robot_id: string, slug: string | undefined): Promise<Job | undefined> {
  if (slug === undefined) throw invalid([{ field: 'job_id', rule: 'required', message: 'or slug is required' }]);
  const { exposure, rights } = await context.robots.exposure(robot_id, slug);
  if (exposure.kind !== 'service' && exposure.kind !== 'action') {
    const message = `${quoted(slug)} is a ${exposure.kind}, and only services and actions have jobs.`;
    throw new Refusal('wrong_kind', message, { slug, kind: exposure.kind });
  }
  const visible = rights.action_history ? {} : { OR: [{ ended_at: null }, { started_by_id: context.caller.actor.id }] };
  const jobs = (await find(context, robot_id, { slug, ...visible })).filter((job) => job.slug === slug);
  return jobs.find(isOpen) ?? jobs[0];
}

/** The newest stored job that matches, and the goals that others run on the robot. */
async function find(
  { transaction, jobs, caller }: Context,
  robot_id: string,
  where: Prisma.JobWhereInput,
): Promise<Job[]> {
  const rows = await transaction((db) =>
    db.job.findMany({ where: { robot_id, ...where }, orderBy: { id: 'desc' }, take: 1 }),
  );
  const stored = rows.map(fromRow);
  return [...stored.filter((job) => !isOpen(job)), ...(await jobs.live(caller.orgId, robot_id, stored.filter(isOpen)))];
}
