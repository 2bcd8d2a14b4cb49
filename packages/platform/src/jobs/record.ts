import { isFixedCode } from '@fleetless/contracts/frames';
import { COLUMNS, type Job as JobRow, Prisma, type Tx } from '@fleetless/db';
import { cleaned } from '../access/index.ts';
import { recordEvents } from '../audit/index.ts';
import type { Actor } from '../operation/index.ts';
import { type Clock, oneLine } from '../runtime/index.ts';
import { fromRow, isOpen, type Job, type Status } from './job.ts';

const MAX_LOGGED_LENGTH = 2000;
/** The outcomes that are the platform's word, not the robot's. */
const OUR_VERDICTS = ['not_sent', 'silent'];

interface Recorder {
  db: Tx;
  clock: Clock;
  robot: { id: string; name: string };
}

/** Stores what has become known of one of the robot's jobs. Gives the job if that changed it. */
export async function recordStatus(recorder: Recorder, id: string, status: Status): Promise<Job | undefined> {
  const { db, clock, robot } = recorder;
  const now = new Date(clock.now());
  const [row] = await db.query<JobRow>`
    UPDATE jobs SET ${columnsOf(status)}, changed_at = ${now}, ended_at = ${isOpen(status) ? null : now}
    WHERE id = ${id} AND robot_id = ${robot.id} AND ended_at IS NULL AND state <> ${status.state}
    RETURNING ${COLUMNS.jobs}`;
  if (isOpen(status)) return row && fromRow(row);
  if (!row) return amend(recorder, id, status);
  recordOutcome(recorder, 'job.end', row);
  return fromRow(row);
}

/**
 * An ended job changes in three ways only: its result arrives after its state, `failed` turns out to be `lost`, or the
 * robot tells after all how a `lost` one ended.
 */
async function amend(recorder: Recorder, id: string, status: Status): Promise<Job | undefined> {
  const { db, clock, robot } = recorder;
  const known = await db.job.findFirst({ where: { id, robot_id: robot.id } });
  if (!known) return undefined;

  const adds = (field: 'result' | 'error'): boolean => known[field] === null && status[field] !== null;
  const completes = known.state === status.state && (adds('result') || adds('error'));
  const corrects =
    known.state === 'lost' ? status.state !== 'lost' : known.state === 'failed' && status.state === 'lost';
  if (!completes && !corrects) return undefined;

  // Why a job was thought lost does not describe the end that it turns out to have had.
  const keepsError = !(known.state === 'lost' && corrects);
  const [row] = await db.query<JobRow>`
    UPDATE jobs SET ${columnsOf(status, keepsError)}, changed_at = ${new Date(clock.now())}
    WHERE id = ${id} AND state = ${known.state}
    RETURNING ${COLUMNS.jobs}`;
  if (row) recordOutcome(recorder, 'job.amend', row);
  return row && fromRow(row);
}

/** A report that leaves something out does not erase what an earlier one said. */
function columnsOf({ state, progress, feedback, result, error }: Status, keepsError = true): Prisma.Sql {
  const json = (value: unknown): string | null => (value === null ? null : JSON.stringify(cleaned(value)));
  return Prisma.sql`
    state = ${state},
    progress = coalesce(${progress}, progress),
    feedback = coalesce(${json(feedback)}, feedback),
    result = coalesce(${json(result)}, result),
    error = coalesce(${json(error)}, CASE WHEN ${keepsError} THEN error END)`;
}

function recordOutcome(recorder: Recorder, action: 'job.end' | 'job.amend', row: JobRow): void {
  const { id, slug, state, personal, result, error } = fromRow(row);
  // The words of a command that handles personal data stay with the job, and out of the audit records.
  const open = !personal || (personal !== true && personal.length === 0);
  const actor: Actor =
    error?.ours && OUR_VERDICTS.includes(error.code)
      ? { type: 'system', id: null, name: 'platform' }
      : { type: 'robot', id: recorder.robot.id, name: recorder.robot.name };
  recordEvents(
    { ...recorder, caller: { actor, door: 'bridge', connection: null } },
    {
      action,
      target: { type: 'robot', id: recorder.robot.id, name: recorder.robot.name },
      details: {
        job_id: id,
        slug,
        state,
        ...(open && JSON.stringify(result).length <= MAX_LOGGED_LENGTH && { result }),
        error: error && {
          ...((open || error.ours || isFixedCode(error.code)) && { code: oneLine(error.code) }),
          ...((open || error.ours) && { message: oneLine(error.message, MAX_LOGGED_LENGTH) }),
        },
      },
      proposalId: row.proposal_id,
    },
  );
}
