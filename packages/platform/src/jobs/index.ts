import type { Jobs } from './jobs.ts';

export { DEADLINE_MS } from './board.ts';
export { getJob } from './get.ts';
export {
  bare,
  fromRow,
  isOpen,
  type Job,
  ourVerdict,
  type ShownJob,
  showJob,
  shownJob,
} from './job.ts';
export { createJobs, type Jobs } from './jobs.ts';
export { listJobs, listOrgJobs } from './lists.ts';
export { openJobs, outcomesOf, withLiveState } from './read.ts';

declare module '../operation/context.ts' {
  interface Services {
    jobs: Jobs;
  }
}
