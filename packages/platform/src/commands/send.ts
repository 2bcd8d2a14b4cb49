import type { ErrorBody } from '@fleetless/contracts/errors';
import { NotDelivered } from '../cluster/index.ts';
import { bare, type Job, ourVerdict, outcomesOf } from '../jobs/index.ts';
import type { Context } from '../operation/index.ts';
import { OFFLINE, robotOffline } from '../robots/index.ts';
import type { Inspected } from './targets.ts';

export interface Start extends Inspected {
  job: Job;
}

/** Sends each committed job once, and waits for the outcomes. */
export async function sendAndWait(context: Context, starts: Start[], patienceMs: number): Promise<Job[]> {
  using watch = context.jobs.watch(starts.map(({ robot }) => robot.id));
  const jobs = await Promise.all(starts.map((start) => send(context, start)));
  return await outcomesOf(context, watch, jobs, patienceMs);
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
