import { setTimeout as delay } from 'node:timers/promises';
import { type BridgeDocument, own } from '@fleetless/contracts/config/runtime';
import { type BridgeFrame, CANCEL_CODES, type PlatformFrame } from '@fleetless/contracts/frames';
import type { Goal, Outcome } from '../driver.ts';
import { explain, Problem } from '../problem.ts';
import { commandMessage } from './command.ts';
import type { Context } from './context.ts';
import type { Job, JobBook } from './job-book.ts';
import { progressReader } from './progress.ts';

const REPORT_EVERY_MS = 1000;
const CANCEL_ANSWER_MS = 3000;

type Invoke = PlatformFrame<'invoke'>;
type CancelledGoal = BridgeFrame<'cancel_result'>['goals'][number];

interface Jobs {
  invoke(document: BridgeDocument, frame: Invoke): Promise<void>;
  cancel(document: BridgeDocument, frame: PlatformFrame<'cancel'>): Promise<void>;
}

export function createJobs({ driver, link }: Context, book: JobBook): Jobs {
  async function run(document: BridgeDocument, job: Job, { slug, params, patience_ms }: Invoke): Promise<Outcome> {
    const service = own(document.services, slug);
    const command = service ?? own(document.actions, slug);
    if (!command) throw new Problem('unknown_slug', `This robot has no service or action "${slug}".`);
    const endpoint = { name: command.ros_name, type: command.type };
    const message = commandMessage(document, command, params);

    book.tell(job);
    if (service) return driver.call(endpoint, message, patience_ms);

    const readProgress = progressReader();
    job.goal = driver.sendGoal(endpoint, message, patience_ms, (feedback) => {
      job.report = { ...job.report, feedback, progress: readProgress(feedback) };
    });
    const reporting = setInterval(() => book.tell(job), REPORT_EVERY_MS).unref();
    return job.goal.outcome.finally(() => clearInterval(reporting));
  }

  async function cancelGoals(document: BridgeDocument, frame: PlatformFrame<'cancel'>): Promise<CancelledGoal[]> {
    const job = frame.job_id === null ? book.runningOn(frame.slug) : book.get(frame.job_id);
    if (job?.slug === frame.slug) {
      if (!job.goal) throw new Problem('not_cancellable', 'A service call cannot be cancelled.');
      const { job_id, state } = job.report;
      const return_code = state === 'running' ? await stop(job.goal) : CANCEL_CODES.alreadyEnded;
      return [{ job_id, goal_id: job_id, return_code }];
    }

    // "Whatever runs" includes a goal that somebody else started, or that outlived its socket.
    const action = own(document.actions, frame.slug);
    if (!action || frame.job_id !== null) return [];
    const stopping = await driver.cancelAll({ name: action.ros_name, type: action.type });
    return stopping.map((goal_id) => ({ job_id: null, goal_id, return_code: CANCEL_CODES.accepted }));
  }

  return {
    async invoke(document, frame) {
      if (book.get(frame.job_id)) return;
      const busy = book.runningOn(frame.slug);
      const job = book.add(frame.job_id, frame.slug);

      const running = busy
        ? Promise.reject(new Problem('busy', `Job ${busy.report.job_id} is still running on "${frame.slug}".`))
        : run(document, job, frame);
      const outcome = await running.catch((error: unknown): Outcome => ({ state: 'failed', error: explain(error) }));

      const arrived = outcome.state === 'succeeded' && job.report.progress !== null;
      job.report = { ...job.report, ...outcome, ...(arrived && { progress: 1 }) };
      book.tell(job);
    },

    async cancel(document, frame) {
      const answer = { type: 'cancel_result', request_id: frame.request_id, slug: frame.slug } as const;
      try {
        link.send({ ...answer, goals: await cancelGoals(document, frame), error: null });
      } catch (error) {
        link.send({ ...answer, goals: [], error: explain(error) });
      }
    },
  };
}

/** Only the goal's end tells whether the robot took the request, so null means that it has not ended yet. */
async function stop(goal: Goal): Promise<number | null> {
  goal.cancel();
  const state = await Promise.race([
    goal.outcome.then((outcome) => outcome.state).catch(() => 'failed'),
    delay(CANCEL_ANSWER_MS, 'running', { ref: false }),
  ]);
  if (state === 'running' || state === 'lost') return null;
  return state === 'cancelled' ? CANCEL_CODES.accepted : CANCEL_CODES.alreadyEnded;
}
