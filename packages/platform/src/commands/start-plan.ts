import { type Params, personalOf } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { insertInto } from '@fleetless/db';
import { z } from 'zod';
import { highestLevel } from '../access/index.ts';
import { bare, type Job, type ShownJob } from '../jobs/index.ts';
import type { Plan, PlanContext } from '../operation/index.ts';
import { newId, oneLine, quoted } from '../runtime/index.ts';
import { busy, refusalOf } from './obstacles.ts';
import { bulkOutput, type CommandOutput, showAll } from './outcome.ts';
import { type Start, sendAndWait } from './send.ts';
import { listed, withParams } from './summary.ts';
import {
  address,
  basisOf,
  errorOn,
  type Inspected,
  inspect,
  type RobotError,
  robotError,
  robotIdsOf,
  targetOf,
} from './targets.ts';

interface StartInput {
  robot_id?: string | undefined;
  robot_ids?: string[] | undefined;
  slug: string;
  params: Params;
  patience_ms: number;
}

const robotErrors = z.array(robotError);

export async function planStart(
  context: PlanContext,
  input: StartInput,
): Promise<Plan<CommandOutput> & { danger: string | null }> {
  const { robots, proposal } = context;
  const { slug, robot_ids } = input;
  const all = await inspect(
    context,
    await address(context, robotIdsOf(input), slug, ['service', 'action']),
    input.params,
  );
  await noteOpenJobs(context, all, slug);

  // The person approved a list of robots. One that was left out of it stays out, even if it is ready by now.
  const leftOut = proposal ? robotErrors.parse(proposal.memo) : errorsOf(all);
  const proposed = all.filter(({ robot }) => !leftOut.some(({ robot_id }) => robot_id === robot.id));
  const errors = [...leftOut, ...errorsOf(proposed)];
  const starts = proposed
    .filter(({ obstacles }) => obstacles.length === 0)
    .map((one) => ({ ...one, job: newJob(context, one) }));
  const { obstacles } = proposed[0] ?? all[0] ?? { obstacles: [] };
  if (starts.length === 0 && obstacles[0]) {
    if (!robot_ids) throw refusalOf(obstacles[0], obstacles);
    throw new Refusal(obstacles[0].code, `None of these robots can run it now. ${obstacles[0].message}`, { errors });
  }

  const nameOf = (id: string): string => quoted(all.find(({ robot }) => robot.id === id)?.robot.name ?? id);
  const apart =
    leftOut.length > 0 ? `. Left out: ${listed(leftOut.map((one) => `${nameOf(one.robot_id)} (${one.code})`))}` : '';
  const warnings = starts.flatMap(({ robot, warnings }) =>
    warnings.map((text) => (robot_ids ? `${quoted(robot.name)}: ${text}` : text)),
  );
  const dangers = new Set(proposed.flatMap(({ command }) => command.danger ?? []));
  const masked = ({ command, params }: Inspected): unknown => robots.masked(params, personalOf(command));
  const shown = ({ robot, command, params }: Inspected): unknown =>
    robots.show(params, { robotId: robot.id, slug, personal: personalOf(command) });
  const outputOf = (jobs: ShownJob[]): CommandOutput =>
    robot_ids ? startedInBulk(all.length, jobs, errors) : { job: jobs[0] };

  return {
    summary: summarise(proposed, shown) + apart,
    loggedSummary: summarise(proposed, masked) + apart,
    danger: [...dangers].map((danger) => oneLine(danger, 2000)).join(' ') || null,
    target: targetOf(all, slug),
    basis: basisOf(all),
    approval: highestLevel(...all.map(({ command }) => command.approval)),
    warnings,
    memo: leftOut,
    checks: ['parameters', 'online', 'configuration', 'interlocks', 'not_busy'],
    details: { slug, jobs: starts.map(({ job }) => ({ job_id: job.id, robot_id: job.robot_id })), errors, warnings },
    async apply() {
      await insert(context, starts);
      return outputOf(
        await showAll(
          context,
          starts.map(({ job }) => job),
        ),
      );
    },
    finish: async (after) => outputOf(await showAll(after, await sendAndWait(after, starts, input.patience_ms))),
  };
}

/** A job that is still running counts as a success so far. */
export function startedInBulk(total: number, jobs: ShownJob[], notStarted: RobotError[]): CommandOutput {
  const ended = jobs
    .filter(({ state }) => state === 'failed' || state === 'lost' || state === 'cancelled')
    .map(({ robot_id, state, error }) => ({
      robot_id,
      code: error?.code ?? state,
      message: typeof error?.message === 'string' ? error.message : `The job ended as ${state}.`,
    }));
  return bulkOutput(total, jobs, [...notStarted, ...ended]);
}

function errorsOf(inspected: Inspected[]): RobotError[] {
  return inspected.flatMap(({ robot, obstacles: [first] }) => (first ? errorOn(robot.id, first) : []));
}

async function noteOpenJobs({ db }: PlanContext, all: Inspected[], slug: string): Promise<void> {
  const open = await db.query<{ id: string; robot_id: string }>`
    SELECT id, robot_id FROM jobs
    WHERE robot_id = ANY (${all.map(({ robot }) => robot.id)}::uuid[]) AND slug = ${slug} AND ended_at IS NULL`;
  for (const { id, robot_id } of open)
    all.find(({ robot }) => robot.id === robot_id)?.obstacles.push(busy(robot_id, slug, id));
}

/** Robots whose defaults differ get a clause each. */
function summarise(proposed: Inspected[], paramsOf: (one: Inspected) => unknown): string {
  const alike = Map.groupBy(proposed, (one) => withParams(Object.keys(one.command.parameters), paramsOf(one)));
  const clauses = [...alike].map(
    ([params, group]) => `on ${listed(group.map(({ robot }) => quoted(robot.name)))}${params}`,
  );
  const command = proposed[0]?.command;
  return `${command?.kind === 'service' ? 'Call' : 'Start'} ${command?.slug} ${clauses.join(', and ')}`;
}

function newJob({ caller, clock }: PlanContext, { robot, command, params }: Inspected): Job {
  return {
    ...bare('running'),
    id: newId(),
    robot_id: robot.id,
    slug: command.slug,
    params,
    personal: personalOf(command),
    started_by: caller.actor.name,
    started_by_id: caller.actor.id,
    started_at: new Date(clock.now()),
    ended_at: null,
  };
}

async function insert(context: PlanContext, starts: Start[]): Promise<void> {
  const { db, caller, proposal } = context;
  // In one order, so that two bulk commands cannot each wait for the other.
  const jobs = starts.map(({ job }) => job).toSorted((a, b) => (a.robot_id < b.robot_id ? -1 : 1));
  const rows = jobs.map(({ id, robot_id, slug, state, params, personal, started_by_id, started_at }) => ({
    id,
    robot_id,
    slug,
    state,
    params: JSON.stringify(params),
    personal: JSON.stringify(personal),
    started_by: caller.actor.name,
    started_by_id,
    started_at,
    changed_at: started_at,
    proposal_id: proposal?.id,
  }));
  const inserted = await db.query`${insertInto('jobs', rows)} ON CONFLICT DO NOTHING RETURNING id`;
  if (inserted.length === jobs.length) return;

  // Another command took a slug after the plan looked. Refusing rolls back, which leaves the token usable.
  const rival = await db.job.findFirst({
    where: { OR: jobs.map(({ id, robot_id, slug }) => ({ robot_id, slug, id: { not: id } })) },
    orderBy: { id: 'desc' },
  });
  throw rival
    ? refusalOf(busy(rival.robot_id, rival.slug, rival.id))
    : new Refusal('busy', 'Another job came first. Try again.');
}
