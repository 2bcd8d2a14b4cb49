import { type Exposure, type Personal, personalOf } from '@fleetless/contracts/config';
import { isFixedCode } from '@fleetless/contracts/frames';
import type { Job as JobRow } from '@fleetless/db';
import { z } from 'zod';
import { type RobotAccess, shown } from '../access/index.ts';
import { type Caller, timestamp } from '../operation/index.ts';
import { oneLine } from '../runtime/index.ts';

export const jobState = z.enum(['running', 'unknown', 'succeeded', 'failed', 'cancelled', 'lost']);

export type JobState = z.output<typeof jobState>;

interface JobError {
  code: string;
  message: string;
  /** We wrote it, not the robot, so it holds nothing personal. */
  ours?: true;
}

/** What is known of how a job is going. */
export interface Status {
  state: JobState;
  progress: number | null;
  feedback: unknown;
  result: unknown;
  error: JobError | null;
}

/** A job of ours, or a goal that somebody else started on the robot, which has no row and nobody in `started_by`. */
export interface Job extends Status {
  id: string;
  robot_id: string;
  slug: string;
  params: unknown;
  personal: Personal | null;
  started_by: string | null;
  started_by_id: string | null;
  started_at: Date;
  ended_at: Date | null;
}

export const shownJob = z.object({
  id: z.string(),
  robot_id: z.string(),
  slug: z.string(),
  state: jobState,
  params: shown,
  progress: z.number().nullable(),
  feedback: shown,
  result: shown,
  error: z.object({ code: z.string(), message: shown }).nullable(),
  started_by: shown,
  started_at: timestamp,
  ended_at: timestamp.nullable(),
});

export type ShownJob = z.input<typeof shownJob>;

export function isOpen({ state }: Pick<Status, 'state'>): boolean {
  return state === 'running' || state === 'unknown';
}

export function bare(state: JobState): Status {
  return { state, progress: null, feedback: null, result: null, error: null };
}

/** An end that the robot gave no words for. */
export function ourVerdict(state: 'failed' | 'lost', code: string, message: string): Status {
  return { ...bare(state), error: { code, message, ours: true } };
}

export function externalGoal(robotId: string, goal: Status & { id: string; slug: string; seenAt: number }): Job {
  return {
    ...goal,
    robot_id: robotId,
    params: null,
    personal: null,
    started_by: null,
    started_by_id: null,
    started_at: new Date(goal.seenAt),
    ended_at: null,
  };
}

export function fromRow(row: JobRow): Job {
  const state = jobState.parse(row.state);
  // Prisma knows these two only as JSON. This folder alone writes them.
  return { ...row, state, personal: row.personal as Personal | null, error: row.error as JobError | null };
}

export function isOwn({ actor }: Caller, job: Job): boolean {
  return job.started_by_id !== null && job.started_by_id === actor.id;
}

/** The job as this caller may see it: masked under the paths recorded with it, and any that `exposure` has gained. */
export function showJob(
  { caller, robots }: { caller: Caller; robots: RobotAccess },
  job: Job,
  exposure?: Exposure,
): ShownJob {
  const paths = [job.personal ?? [], personalOf(exposure) ?? []].flat();
  const personal = paths.every((path) => path !== true) ? paths : true;
  const show = (value: unknown, under: Personal | null): ShownJob['params'] =>
    robots.show(value, { robotId: job.robot_id, slug: job.slug, personal: under });
  // A robot's error text has no fields, and may quote any part of the request.
  const errorText = paths.length > 0 && !job.error?.ours ? true : null;

  return {
    ...job,
    params: show(job.params, personal),
    feedback: show(job.feedback, personal),
    result: show(job.result, personal),
    error: job.error && {
      code: z.string().parse(show(oneLine(job.error.code), isFixedCode(job.error.code) ? null : errorText)),
      message: show(job.error.message, errorText),
    },
    started_by: show(job.started_by, isOwn(caller, job) ? null : true),
  };
}
