import { personalOf } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { CANCEL_CODES, isFixedCode } from '@fleetless/contracts/frames';
import { touchesPersonal } from '../access/index.ts';
import { type Job, openJobs, outcomesOf } from '../jobs/index.ts';
import type { Context } from '../operation/index.ts';
import { OFFLINE } from '../robots/index.ts';
import { quoted } from '../runtime/index.ts';
import type { CancelAnswer } from './dispatch.ts';
import type { Addressed } from './targets.ts';

const WAIT_FOR_END_MS = 3000;
const BY_HAND = 'If it must stop, have somebody stop it on the spot.';

/** Asks one robot to stop what runs on a slug. Gives that job, or null if nothing ran; refuses if it did not stop. */
export async function stop(context: Context, addressed: Addressed, jobId: string | undefined): Promise<Job | null> {
  const { dispatch, caller, jobs } = context;
  const { robot, command } = addressed;
  if (command.kind === 'publisher') {
    await reach(addressed, dispatch.endPublish(caller.orgId, robot.id, command.slug));
    return null;
  }

  using watch = jobs.watch([robot.id]);
  const running = (await openJobs(context, robot.id)).filter(({ slug }) => slug === command.slug);
  const job = running.find(({ id }) => id === (jobId ?? id));
  if (jobId !== undefined && !job) return notRunning(addressed, running[0]);
  if (command.kind === 'service') {
    if (!job) return null;
    throw new Refusal('not_cancellable', 'A service call cannot be cancelled. Wait for it with job_get.', {
      job_id: job.id,
    });
  }

  // Without an id, the robot is asked even if we know of no job: it may run one that we have not heard of.
  const ours =
    job !== undefined &&
    job.started_by !== null &&
    (jobId !== undefined || (running.length === 1 && job.state === 'running'));
  const request = { slug: command.slug, jobId: ours ? job.id : (jobId ?? null), ours };
  checkAnswer(addressed, await reach(addressed, dispatch.cancel(caller.orgId, robot.id, request)));
  if (!job) return null;
  const [ended = job] = await outcomesOf(context, watch, [job], WAIT_FOR_END_MS);
  return ended;
}

export function offlineAndNotStopped({ robot }: Addressed): Refusal {
  const message = `The robot ${quoted(robot.name)} is offline, so it was NOT stopped. ${BY_HAND}`;
  return new Refusal('robot_offline', message, { robot_id: robot.id });
}

/** Saying "nothing ran" while another job runs on the slug would pass for a stop. */
function notRunning({ robot }: Addressed, other: Job | undefined): null {
  if (!other) return null;
  const message = `That job is not running, but ${quoted(other.id)} is, and it was NOT stopped. Call again without job_id to stop it.`;
  throw new Refusal('not_found', message, { robot_id: robot.id, job_id: other.id });
}

async function reach<T>(addressed: Addressed, asked: Promise<T | typeof OFFLINE>): Promise<T> {
  const { id, name } = addressed.robot;
  const answer = await asked.catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    const message = `The robot ${quoted(name)} did not confirm, so assume that it was NOT stopped. Call again. ${BY_HAND}`;
    throw new Refusal(error.code, message, { robot_id: id });
  });
  if (answer === OFFLINE) throw offlineAndNotStopped(addressed);
  return answer;
}

function checkAnswer({ robot, command }: Addressed, { goals, error }: CancelAnswer): void {
  if (!error && !goals.some(({ return_code }) => return_code === CANCEL_CODES.rejected)) return;
  // The robot's own text stays out: it may quote personal parameters.
  const code = error && (isFixedCode(error.code) || !touchesPersonal(personalOf(command))) ? error.code : 'rejected';
  const message = `The robot ${quoted(robot.name)} refused (${quoted(code)}), so it was NOT stopped. ${BY_HAND}`;
  throw new Refusal('not_cancellable', message, { robot_id: robot.id });
}
