import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { isOpen, type Job } from '../jobs/index.ts';
import { type Context, defineWrite, slug } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { bulkHeadline, bulkOutput, type CommandOutput, commandOutput, recordOutcome, showAll } from './outcome.ts';
import { offlineAndNotStopped, stop } from './stop.ts';
import { listed } from './summary.ts';
import { type Addressed, address, errorOn, type RobotError, robotIdsOf, robotsInput, targetOf } from './targets.ts';

const UNCONFIRMED = 'The robot was asked to stop, but the job has NOT ended yet. Follow it with job_get.';

export const cancelJob = defineWrite({
  tool: 'job_cancel',
  route: 'POST /api/robots/:robot_id/commands/:slug/cancel',
  access: 'robot',
  effect: 'destructive',
  approval: 'never',
  action: 'job.cancel',
  title: 'Cancel a job',
  description:
    'Stop the action or timed publish on a slug, whoever started it. It runs at once and needs no approval. ' +
    'result.job is the stopped job, or null if none ran. Any error means that the robot was NOT stopped: say so. ' +
    'It is no emergency stop.',
  input: z.strictObject({
    ...robotsInput,
    slug: slug('The action or publisher.'),
    job_id: z.string().max(200).optional().describe('Only this job. Leave it out to stop whatever runs.'),
  }),
  output: commandOutput,

  async plan(context, input) {
    const { slug, robot_ids } = input;
    // Some models fill every optional string with an empty one.
    const jobId = input.job_id || undefined;
    const addressed = await address(context, robotIdsOf(input), slug, ['service', 'action', 'publisher']);
    const only = robot_ids ? undefined : addressed[0];
    if (only && (await context.fleet.online(context.caller.orgId, [only.robot.id])).size === 0) {
      throw offlineAndNotStopped(only);
    }

    return {
      summary: `Cancel ${slug} on ${listed(addressed.map(({ robot }) => quoted(robot.name)))}`,
      danger: null,
      target: targetOf(addressed, slug),
      basis: null,
      details: { slug },
      apply: async () => ({ job: null }),
      async finish(after) {
        if (!only) return stopAll(after, addressed, slug, jobId);
        const job = await stop(after, only, jobId).catch(async (error: unknown) => {
          if (error instanceof Refusal) await recordNotStopped(after, addressed, slug, [errorOn(only.robot.id, error)]);
          throw error;
        });
        return { job: (await showAll(after, job ? [job] : []))[0] ?? null };
      },
    };
  },

  headline: (output) => (output.job && isOpen(output.job) ? UNCONFIRMED : bulkHeadline(output, 'were NOT stopped')),
});

async function stopAll(
  context: Context,
  addressed: Addressed[],
  slug: string,
  jobId: string | undefined,
): Promise<CommandOutput> {
  const online = await context.fleet
    .online(
      context.caller.orgId,
      addressed.map(({ robot }) => robot.id),
    )
    .catch(() => undefined);
  const jobs: Job[] = [];
  const errors: RobotError[] = [];
  await Promise.all(
    addressed.map(async (one) => {
      try {
        if (online && !online.has(one.robot.id)) throw offlineAndNotStopped(one);
        const job = await stop(context, one, jobId);
        if (job) jobs.push(job);
        if (job && isOpen(job)) throw new Refusal('bridge_timeout', UNCONFIRMED);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        errors.push(errorOn(one.robot.id, error));
      }
    }),
  );
  if (errors.length > 0) await recordNotStopped(context, addressed, slug, errors);
  return bulkOutput(addressed.length, await showAll(context, jobs), errors);
}

/** `job.cancel` alone would read as a stop. */
function recordNotStopped(context: Context, addressed: Addressed[], slug: string, errors: RobotError[]): Promise<void> {
  return recordOutcome(context, {
    action: 'job.cancel_failed',
    target: targetOf(addressed, slug),
    details: { slug, errors },
  });
}
