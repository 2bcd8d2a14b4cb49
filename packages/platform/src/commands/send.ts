import type { ErrorBody } from '@fleetless/contracts/errors';
import { NotDelivered } from '../cluster/index.ts';
import { bare, isOpen, type Job, ourVerdict, outcomesOf } from '../jobs/index.ts';
import type { Context } from '../operation/index.ts';
import { OFFLINE, robotOffline } from '../robots/index.ts';
import type { Dispatch } from './dispatch.ts';
import type { Published } from './publishers.ts';
import type { Inspected } from './targets.ts';

export interface Start extends Inspected {
  job: Job;
}

/** Sends each committed job once, and waits for the outcomes. */
export async function sendAndWait(context: Context, starts: Start[], patienceMs: number): Promise<Job[]> {
  using watch = context.jobs.watch(starts.map(({ robot }) => robot.id));
  const jobs = await Promise.all(starts.map((start) => send(context, start)));
  return await outcomesOf(context, watch, jobs, patienceMs).catch((error: unknown) => {
    // The command is out, and an error now would have the caller send it again.
    context.log.warn({ err: error }, 'The outcome of a command could not be read');
    return jobs.map((job): Job => (isOpen(job) ? { ...job, state: 'unknown' } : job));
  });
}

async function send({ dispatch, jobs, caller, log }: Context, { robot, order, params, job }: Start): Promise<Job> {
  let refused: ErrorBody | undefined;
  try {
    const answer = await dispatch.invoke(caller.orgId, robot.id, { ...order, jobId: job.id, params });
    refused = answer === OFFLINE ? robotOffline(robot).toJSON() : answer?.refused;
  } catch (error) {
    if (!(error instanceof NotDelivered)) {
      // It may have gone out. Only the bridge can say, and its holder will ask.
      log.warn({ err: error, job_id: job.id }, 'It is not known whether a command was sent');
      return { ...job, ...bare('unknown') };
    }
    refused = error.toJSON();
  }
  if (!refused) return job;

  const status = ourVerdict(
    'failed',
    'not_sent',
    `Nothing was sent to the robot (${refused.code}). ${refused.message}`,
  );
  return (await jobs.record(caller.orgId, robot, job.id, status)) ?? { ...job, ...status };
}

export async function sendPublication(
  { dispatch, caller, log }: Context,
  robot: Inspected['robot'],
  publication: Parameters<Dispatch['publish']>[2],
): Promise<Published | { refused: ErrorBody }> {
  try {
    const answer = await dispatch.publish(caller.orgId, robot.id, publication);
    return answer === OFFLINE ? { refused: robotOffline(robot).toJSON() } : answer;
  } catch (error) {
    if (error instanceof NotDelivered) return { refused: error.toJSON() };
    log.warn({ err: error, robot_id: robot.id }, 'It is not known how a publish ended');
    const message = 'It is not known how many messages were sent. The robot may have acted: check it before repeating.';
    return { refused: { code: 'unavailable', message } };
  }
}
