import { type Fleet, type Link, repeat } from '../robots/index.ts';
import type { Runtime } from '../runtime/index.ts';
import { Board, statusOf } from './board.ts';
import { type Job, ourVerdict, type Status } from './job.ts';
import { createOutbox, type Outbox } from './outbox.ts';

const CHECK_EVERY_MS = 250;
const FORGOTTEN = ourVerdict('lost', 'forgotten', "The robot's bridge does not know this job. It may have restarted.");

interface Sinks {
  record(orgId: string, robot: Link['robot'], id: string, status: Status): Promise<unknown>;
  announce(job: Job): void;
}

/** Gives each link a board, and feeds it what the bridge says. */
export function followJobs(
  { database, clock, log }: Runtime,
  fleet: Fleet,
  { record, announce }: Sinks,
): { boardOf(link: Link): Board; stop(): Promise<void> } {
  const flushLater = (outbox: Outbox): void =>
    void outbox.flush().catch((error: unknown) => log.warn({ err: error }, "A job's state is waiting to be stored"));

  const stateOf = fleet.keep({
    async restore(link) {
      const outbox = createOutbox((id, status) => record(link.orgId, link.robot, id, status));
      function store(id: string, status: Status): void {
        outbox.add(id, status);
        flushLater(outbox);
      }
      const board = new Board({ link, clock, store, externalEnded: announce });
      board.adopt((await database.crossTenant.jobs.openOn(link.robotId)) ?? []);
      return { board, outbox };
    },
    save({ board, outbox }) {
      board.linkClosed();
      return outbox.flush();
    },
  });
  const boardOf = (link: Link): Board => stateOf(link).board;

  function lose(link: Link, ids: string[], status: Status): void {
    for (const id of ids) boardOf(link).heard(id, status);
  }

  fleet.on('hello', (link, { active_jobs }) => {
    const board = boardOf(link);
    // Even a job that the hello calls ended, since only the answer has its result.
    board.query(board.entries().map(({ id }) => id));
    for (const { job_id, slug, state } of active_jobs) {
      if (state === 'running') board.occupy(job_id, slug);
      board.heardInHello(job_id, state);
    }
  });
  fleet.on('job_update', (link, update) => {
    if (update.origin === 'external') boardOf(link).occupy(update.job_id, update.slug);
    boardOf(link).heard(update.job_id, statusOf(update));
  });
  fleet.on('job_status', (link, { jobs, unknown_job_ids }) => {
    const board = boardOf(link);
    for (const report of jobs) board.heard(report.job_id, statusOf(report));
    // A bridge forgets a job once it has told its end, so this says nothing against an end that we have heard.
    lose(
      link,
      unknown_job_ids.filter((id) => board.get(id) && !board.get(id)?.endsAs),
      FORGOTTEN,
    );
  });
  fleet.on('job_lost', (link, { job_ids, error }) => lose(link, job_ids, { ...FORGOTTEN, ...(error && { error }) }));

  async function check(): Promise<void> {
    for (const { board, outbox } of fleet.links().map(stateOf)) {
      board.checkSilence();
      flushLater(outbox);
    }
  }
  return { boardOf, stop: repeat(CHECK_EVERY_MS, check, log, 'Jobs were not checked for silence') };
}
