import { z } from 'zod';
import { defineWrite, slug, type TxContext } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { bulkHeadline, type CommandOutput, commandOutput, jobsOfReceipt } from './outcome.ts';
import { planStart, startedInBulk } from './start-plan.ts';
import { paramsInput, robotsInput } from './targets.ts';

type Receipt = z.output<typeof commandOutput>;

const start = {
  access: 'robot',
  effect: 'destructive',
  approval: 'chat',
  approvalRule: "The exposure's own level; for several robots, the highest among them.",
  action: 'job.start',
  input: z.strictObject({
    ...robotsInput,
    slug: slug('From robot_describe.'),
    params: paramsInput,
    patience_ms: z.int().min(1000).max(120_000).default(15_000).describe('How long to wait for the outcome.'),
  }),
  output: commandOutput,
  plan: planStart,

  async replay(context: TxContext, receipt: Receipt): Promise<CommandOutput> {
    const jobs = await jobsOfReceipt(context, receipt);
    const { total_count, errors = [] } = receipt;
    return total_count === undefined ? { job: jobs[0] ?? null } : startedInBulk(total_count, jobs, errors);
  },

  headline(output: Receipt): string | undefined {
    const { job } = output;
    if (!job) return bulkHeadline(output, 'failed');
    if (job.state === 'failed') return `The job failed${job.error ? ` with ${quoted(job.error.code)}` : ''}.`;
    if (job.state === 'cancelled') return 'The job was cancelled before it was done.';
    if (job.state === 'lost')
      return 'The job was lost: nobody knows how it ended. Check the robot before repeating it.';
    return job.state === 'unknown'
      ? 'The robot cannot be heard, and may still be acting. Do not repeat the command.'
      : undefined;
  },
} as const;

export const callService = defineWrite({
  ...start,
  tool: 'service_call',
  route: 'POST /api/robots/:robot_id/commands/:slug',
  title: 'Call a service',
  description:
    'Run a quick command on a robot, such as lights or a lock. Usually it answers with a proposal: quote it to the ' +
    'person, and only on their yes call again with confirmation_token. Then result.job has its state and result.',
});

export const startAction = defineWrite({
  ...start,
  tool: 'action_start',
  route: null,
  title: 'Start an action',
  description:
    'Start a task that takes time, such as driving. Usually it answers with a proposal: quote it to the person, and ' +
    'only on their yes call again with confirmation_token. If result.job is still running, follow it with job_get; ' +
    'job_cancel stops it.',
});
