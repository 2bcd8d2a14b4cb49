import { type CommandExposure, type Guard, isCommand } from '@fleetless/contracts/config';
import { type ErrorBody, Refusal } from '@fleetless/contracts/errors';
import type { Link } from '../robots/index.ts';
import { oneLine, quoted } from '../runtime/index.ts';
import { judge, type Reading } from './guards.ts';

const MAX_MESSAGE_LENGTH = 2000;

/** A command as the robot's holder is asked about it. */
export interface Order {
  slug: string;
  /** The published version that it was planned under. */
  version: number;
  actorId: string | null;
  /** The datapoints of its guards that the caller is granted. No other is named to them. */
  readable: string[];
}

export interface Readiness {
  obstacles: ErrorBody[];
  warnings: string[];
}

export type ReadingOf = (link: Link, slug: string) => Reading | undefined;

export function commandOn(link: Link, { slug, version }: Order): CommandExposure | undefined {
  const exposure = link.robot.version === version ? link.robot.exposures.get(slug) : undefined;
  return exposure && isCommand(exposure) ? exposure : undefined;
}

/** What the link says against a command this instant. It never waits, so nothing can change between it and a send. */
export function readinessOf(link: Link, order: Order, readingOf: ReadingOf): Readiness {
  const command = commandOn(link, order);
  const obstacles = link.confirms(order.slug, order.version) ? [] : [notApplied(link, order)];
  if (!command) return { obstacles, warnings: [] };

  const verdictOf = (guard: Guard): ReturnType<typeof judge> => judge(guard, readingOf(link, guard.datapoint));
  for (const guard of command.interlocks) {
    const verdict = verdictOf(guard);
    if (verdict !== 'clear') obstacles.push(interlocked(link, order, guard, verdict));
  }
  if (command.kind === 'publisher' && link.watchdogFailure !== null) {
    obstacles.push({
      code: 'conflict',
      message: `The robot's failsafe watchdog has failed, so its bridge publishes nothing: ${quoted(link.watchdogFailure, 500)}. Tell an admin.`,
      details: { robot_id: link.robotId, reason: 'watchdog_failed' },
    });
  }
  const warnings = command.warnings.filter((guard) => verdictOf(guard) !== 'clear');
  return { obstacles, warnings: warnings.map(({ message }) => oneLine(message, MAX_MESSAGE_LENGTH)) };
}

function notApplied(link: Link, { slug, version }: Order): ErrorBody {
  const error = link.applyErrorOf(slug);
  return {
    code: 'conflict',
    message: error
      ? `The robot could not apply ${quoted(slug)}: ${quoted(error.message, 500)}. An admin must correct the configuration.`
      : `The robot has not confirmed version ${version} of its configuration. Try again in a moment.`,
    details: { robot_id: link.robotId, slug, reason: 'not_applied' },
  };
}

function interlocked(link: Link, { slug, readable }: Order, guard: Guard, verdict: 'holds' | 'missing'): ErrorBody {
  const { datapoint } = guard;
  const named = readable.includes(datapoint);
  const why =
    named && verdict === 'missing'
      ? `This interlock holds because ${quoted(datapoint)} has no current value.`
      : 'This is an interlock.';
  return {
    code: 'interlocked',
    message: `${oneLine(guard.message, MAX_MESSAGE_LENGTH)} ${why} Nobody can approve past it; tell the person.`,
    details: { robot_id: link.robotId, slug, ...(named && { datapoint, reason: verdict }) },
  };
}

export function busy(robot_id: string, slug: string, job_id: string): ErrorBody {
  return {
    code: 'busy',
    message: `The job ${quoted(job_id)} has not ended on ${quoted(slug)}. Wait for it with job_get, or stop it with job_cancel.`,
    details: { robot_id, slug, job_id },
  };
}

/** One refusal for all that stands in the way: the first one's code and details, and every one in `obstacles`. */
export function refusalOf(first: ErrorBody, all: ErrorBody[] = [first]): Refusal {
  const others = all.filter((other) => other !== first).map(({ message }) => ` Also: ${message}`);
  return new Refusal(first.code, first.message + others.join(''), { ...first.details, obstacles: all });
}
