import { type JobReport, MAX_BRIDGE_FRAME_BYTES, type PlatformFrame, stringifyJson } from '@fleetless/contracts/frames';
import type { Goal } from '../driver.ts';
import type { Hello } from './dial.ts';
import type { Uplink } from './link.ts';

const ENDED_JOBS_KEPT = 200;
/** A link can be dead for this long before it is noticed, so what was sent in that time may not have arrived. */
const DOUBT_MS = 35_000;

export interface Job {
  slug: string;
  report: JobReport;
  goal?: Goal;
  /** When its final state was last handed to a socket. */
  toldAt?: number;
}

export interface JobBook {
  get(id: string): Job | undefined;
  runningOn(slug: string): Job | undefined;
  add(id: string, slug: string): Job;
  tell(job: Job): void;
  /** The jobs whose state the platform may not know. */
  forHello(): Hello['active_jobs'];
  retell(): void;
  doubtRecent(): void;
  answer(query: PlatformFrame<'job_query'>): void;
}

/** What this process knows of its jobs, and how the platform gets to know it too. */
export function createJobBook(link: Uplink): JobBook {
  const jobs = new Map<string, Job>();
  const untold = (): Job[] => [...jobs.values()].filter((job) => job.toldAt === undefined);

  function tell(job: Job): void {
    const { slug, report } = job;
    const update = { type: 'job_update', slug, origin: 'fleetless', goal_id: null, timestamp_ms: Date.now() } as const;
    let outcome = link.send({ ...update, ...report });
    if (outcome === 'too_large') outcome = link.send({ ...update, ...withoutPayload(report) });
    if (outcome === 'sent' && report.state !== 'running') job.toldAt = performance.now();
  }

  return {
    get: (id) => jobs.get(id),
    runningOn: (slug) => jobs.values().find((job) => job.slug === slug && job.report.state === 'running'),
    add(job_id, slug) {
      const ended = [...jobs.values()].filter((job) => job.report.state !== 'running');
      for (const { report } of ended.slice(0, -ENDED_JOBS_KEPT)) jobs.delete(report.job_id);

      const job: Job = {
        slug,
        report: { job_id, state: 'running', feedback: null, progress: null, result: null, error: null },
      };
      jobs.set(job_id, job);
      return job;
    },
    tell,
    forHello: () => untold().map(({ slug, report: { job_id, state } }) => ({ job_id, slug, state })),
    retell: () => untold().forEach(tell),
    doubtRecent() {
      for (const job of jobs.values()) {
        if (job.toldAt !== undefined && performance.now() - job.toldAt < DOUBT_MS) job.toldAt = undefined;
      }
    },
    answer({ request_id, job_ids }) {
      const known = job_ids.flatMap((id) => jobs.get(id) ?? []);
      const reports = known.map((job) => job.report);
      const status = {
        type: 'job_status' as const,
        request_id,
        unknown_job_ids: job_ids.filter((id) => !jobs.has(id)),
      };
      if (link.send({ ...status, jobs: reports }) !== 'too_large') return;

      // Too much for one frame, so each result goes in a frame of its own.
      known.forEach(tell);
      link.send({ ...status, jobs: reports.map((report) => ({ ...report, feedback: null, result: null })) });
    },
  };
}

function withoutPayload(report: JobReport): Omit<JobReport, 'result_omitted'> & { result_omitted?: unknown } {
  const bytes = Buffer.byteLength(stringifyJson(report.result));
  const omitted = { reason: 'too_large', bytes, limit_bytes: MAX_BRIDGE_FRAME_BYTES };
  return { ...report, feedback: null, result: null, ...(report.result !== null && { result_omitted: omitted }) };
}
