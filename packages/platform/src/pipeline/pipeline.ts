import { checkRobots, checkStanding, type RobotAccess } from '../access/index.ts';
import type { WriteOutcome } from '../approvals/index.ts';
import { redactArguments } from '../audit/index.ts';
import { type Caller, type Context, type Operation, parseInput, type Read, type Services } from '../operation/index.ts';
import { createTurns, type Turns } from '../runtime/index.ts';
import type { Call } from './call.ts';
import { compiled } from './compiled.ts';
import { dryRun } from './dry-run.ts';
import { etagOf } from './etag.ts';
import type { RateLimits } from './rate-limits.ts';
import { locksOrg, write } from './write.ts';

export type Outcome = { status: 'ok'; result: unknown } | WriteOutcome;

export type Pipeline = (operation: Operation, caller: Caller, call: Call) => Promise<Outcome>;

/** The whole way of a call, on every door, from where the gate has said who is calling. */
export function createPipeline(services: Services, rateLimits: RateLimits): Pipeline {
  const inTurn = createTurns(1000, 'console writes of one organisation');

  return async (operation, caller, call) => {
    if (!call.counted) await rateLimits(caller, operation);
    const context = contextOf(services, caller, await services.robotsOf(caller));
    checkStanding(context, operation);
    const input = parseInput(compiled(operation.input), call.input);
    call.logged = await redactArguments(context, input);
    await checkRobots(context, operation, input);
    if (operation.effect === 'read') return await read(context, operation, input, call);

    const writing = locksOrg(operation) ? takingTurns(context, inTurn) : context;
    if (call.dryRun) return { status: 'ok', result: await dryRun(writing, operation, input, call) };
    return write(writing, operation, input, call);
  };
}

function contextOf(services: Services, caller: Caller, robots: RobotAccess): Context {
  return { ...services, caller, robots, transaction: (work) => services.database.inOrg(caller.orgId, work) };
}

/** Writes that would only wait for their org's lock wait here instead, where they hold no connection. */
function takingTurns(context: Context, inTurn: Turns): Context {
  return { ...context, transaction: (work) => inTurn(context.caller.orgId, () => context.transaction(work)) };
}

async function read(context: Context, operation: Read, input: Record<string, unknown>, call: Call): Promise<Outcome> {
  // The tag is taken first: if a write comes between, a put with it is refused, rather than let through unseen.
  if (operation.etag) call.etag = await context.transaction((db) => etagOf({ ...context, db }, operation, input));
  return { status: 'ok', result: compiled(operation.output).parse(await operation.run(context, input)) };
}
