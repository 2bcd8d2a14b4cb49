import { callKey, runKey } from './ledger.ts';
import type { Setting } from './wire.ts';

interface JobRow {
  id: string;
  robot_id: string;
  mark: number;
  state: string;
}

/** Changes and their events share a transaction, so these find nothing, whether or not an answer arrived. */
const UNAUDITED = {
  'A group without one group.create': `
    SELECT id FROM groups g WHERE NOT is_org_admins AND 1 <> (
      SELECT count(*) FROM audit_events WHERE org_id = g.org_id AND action = 'group.create' AND target_name = g.name)`,
  'A robot with more or fewer versions than config.publish': `
    SELECT id FROM robots r WHERE published_version <> (
      SELECT count(*) FROM audit_events WHERE org_id = r.org_id AND action = 'config.publish' AND target_id = r.id::text)`,
  'A job without job.start': `
    SELECT id FROM jobs EXCEPT
    SELECT (job->>'job_id')::uuid FROM audit_events, json_array_elements(details->'jobs') AS job WHERE action = 'job.start'`,
  'A job whose end has no event': `
    SELECT id, state::text FROM jobs WHERE ended_at IS NOT NULL EXCEPT
    SELECT (details->>'job_id')::uuid, details->>'state' FROM audit_events WHERE action IN ('job.end', 'job.amend')`,
  'A used proposal without proposal.confirm': `
    SELECT proposal_id FROM jobs WHERE proposal_id IS NOT NULL EXCEPT
    SELECT proposal_id FROM audit_events WHERE action = 'proposal.confirm'`,
};

/** Holds the database against the ledger, once all is quiet. */
export async function checkRecords(setting: Setting): Promise<void> {
  const { installation, ledger } = setting;
  await checkJobs(setting);
  await checkPublishes(setting);
  await checkCallLog(setting);
  await Promise.all(
    ledger.writes.map(async ({ what, isKept }) => (await isKept()) || ledger.violate('kept', `${what} is gone.`)),
  );
  for (const [what, query] of Object.entries(UNAUDITED)) {
    for (const row of await installation.sql(query)) ledger.violate('audited', `${what}: ${JSON.stringify(row)}`);
  }
}

async function checkJobs({ installation, ledger }: Setting): Promise<void> {
  const rows = await installation.sql<JobRow>(`SELECT id, robot_id, (params->>'mark')::int AS mark, state FROM jobs`);
  const byRun = Map.groupBy(rows, ({ mark, robot_id }) => runKey(mark, robot_id));
  for (const [key, { length }] of byRun) if (length > 1) ledger.violate('once', `The ${key} has ${length} jobs.`);
  for (const key of ledger.runs.keys()) if (!byRun.has(key)) ledger.violate('kept', `The ${key} ran, and has no job.`);

  /** `lost` claims nothing, but is the last word only where no bridge could have said more. */
  function checkEnd({ id, mark, robot_id }: JobRow, state: string, where: string): void {
    const run = ledger.runs.get(runKey(mark, robot_id));
    const trueEnds = run ? [run.state, ...(run.forgotten ? ['lost'] : [])] : ['failed', 'lost'];
    if (trueEnds.includes(state)) return;
    ledger.violate('truthful', `Job ${id} is ${state} ${where}; on the robot it ${run?.state ?? 'never ran'}.`);
  }

  for (const row of rows) {
    ledger.count(row.state === 'lost' ? 'jobs lost' : 'jobs ended');
    checkEnd(row, row.state, 'in the database');
  }
  const byId = new Map(rows.map((row) => [row.id, row]));
  for (const { id, state } of ledger.jobsShown) {
    const row = byId.get(id);
    if (!row) ledger.violate('kept', `Job ${id} was in an answer, and is not in the database.`);
    else if (!['running', 'unknown', 'lost'].includes(state)) checkEnd(row, state, 'in an answer');
  }
}

/** Messages may be lost on the way, so a robot can have had fewer than were counted, but never more. */
async function checkPublishes({ installation, ledger }: Setting): Promise<void> {
  for (const { mark, sent } of ledger.countsShown) {
    const had = ledger.published.get(mark) ?? 0;
    if (had > sent) ledger.violate('once', `Publish ${mark} counted ${sent} messages, and the robot had ${had}.`);
  }
  const { length: events } = await installation.sql(`SELECT FROM audit_events WHERE action = 'publish.start'`);
  const { size: ran } = ledger.published;
  if (events < ran) ledger.violate('audited', `${ran} publishes ran, and ${events} have a publish.start.`);
}

/** A call whose answer was lost may have a row too, so there can be more rows than answers. */
async function checkCallLog({ installation, ledger }: Setting): Promise<void> {
  const rows = await installation.sql<Parameters<typeof callKey>[0] & { count: number }>(
    `SELECT actor_id AS actor, tool, outcome, (arguments->'params'->>'mark')::int AS mark, count(*)::int
     FROM calls GROUP BY 1, 2, 3, 4`,
  );
  const logged = new Map(rows.map((row) => [callKey(row), row.count]));
  for (const [key, answered] of ledger.calls) {
    const count = logged.get(key) ?? 0;
    if (count < answered) ledger.violate('logged', `${key}: ${answered} answers and ${count} rows.`);
  }
}
