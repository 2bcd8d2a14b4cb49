import { Refusal } from '@fleetless/contracts/errors';
import type { Cluster } from '../cluster/index.ts';
import { type Fleet, type Link, OFFLINE } from '../robots/index.ts';
import type { Runtime } from '../runtime/index.ts';
import type { Board } from './board.ts';
import { followJobs } from './follow.ts';
import { externalGoal, isOpen, type Job, type Status } from './job.ts';
import { recordStatus } from './record.ts';
import { scheduleSweeps } from './sweep.ts';
import { createWaiting, type Waiting } from './waiting.ts';

/** A job that its robot's holder has not heard of after this long lost the replica that was to send it. */
const STRAY_AFTER_MS = 10_000;

type Stored = Pick<Job, 'id' | 'slug' | 'started_at'>;

export interface Jobs extends Waiting {
  boardOf(link: Link): Board;
  /** Stores a job's new state with its audit event, and wakes whoever waits for its end. */
  record(orgId: string, robot: { id: string; name: string }, id: string, status: Status): Promise<Job | undefined>;
  /** A robot's open jobs as they stand this instant, followed by the goals that others run on it. */
  live(orgId: string, robotId: string, open: Job[]): Promise<Job[]>;
  /** Tells of each outcome that this replica has stored. */
  onOutcome(listener: (job: Job) => void): void;
  close(): Promise<void>;
}

export function createJobs(runtime: Runtime, cluster: Cluster, fleet: Fleet): Jobs {
  const { database, clock } = runtime;
  const ends = cluster.topic<Job>('jobs.ended');
  const listeners: ((job: Job) => void)[] = [];

  const record: Jobs['record'] = async (orgId, robot, id, status) => {
    const job = await database.inOrg(orgId, (db) => recordStatus({ db, clock, robot }, id, status));
    if (job && !isOpen(job)) for (const tell of [ends.publish, ...listeners]) tell(job);
    return job;
  };
  const { boardOf, stop } = followJobs(runtime, fleet, { record, announce: ends.publish });

  const look = fleet.onHolder('jobs.look', (link, open: Stored[]) => {
    const board = boardOf(link);
    board.query(board.adopt(open.filter(({ started_at }) => clock.now() - started_at.getTime() > STRAY_AFTER_MS)));
    return board.entries();
  });

  const live: Jobs['live'] = async (orgId, robotId, open) => {
    const stored = open.map(({ id, slug, started_at }) => ({ id, slug, started_at }));
    const entries = await look(orgId, robotId, stored).catch((error: unknown) => {
      if (error instanceof Refusal && error.code === 'unavailable') return undefined;
      throw error;
    });
    if (entries === OFFLINE || !entries) return open.map((job) => ({ ...job, state: 'unknown' }));

    const current = open.map((job) => {
      const { state, progress, feedback } = entries.find(({ id }) => id === job.id) ?? job;
      return { ...job, state, progress: progress ?? job.progress, feedback: feedback ?? job.feedback };
    });
    return [...current, ...entries.filter(({ external }) => external).map((goal) => externalGoal(robotId, goal))];
  };

  scheduleSweeps(runtime, { record, isHeld: async (...asked) => (await look(...asked)) !== OFFLINE });
  return {
    ...createWaiting(ends),
    boardOf,
    record,
    live,
    onOutcome: (listener) => void listeners.push(listener),
    close: stop,
  };
}
