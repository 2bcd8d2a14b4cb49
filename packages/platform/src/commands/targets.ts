import { type CommandExposure, checkParameters, isCommand, type Params } from '@fleetless/contracts/config';
import { type ErrorBody, invalid, Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import type { PublishedRobot } from '../access/index.ts';
import { type PlanContext, robotId, type Target } from '../operation/index.ts';
import { OFFLINE, robotOffline } from '../robots/index.ts';
import { counted, quoted } from '../runtime/index.ts';
import type { Order, Readiness } from './obstacles.ts';

export const robotsInput = {
  robot_id: robotId.optional(),
  robot_ids: z
    .array(z.string().max(100))
    .min(1)
    .max(100)
    .refine((ids) => new Set(ids).size === ids.length, {
      error: 'names a robot twice',
      params: { rule: 'uniqueItems' },
    })
    .optional()
    .describe('Several robots, in place of robot_id.'),
};

export const paramsInput = z
  .record(z.string(), z.unknown())
  .default(() => ({}))
  .describe('A flat map that fits the input_schema from robot_describe.');

/** One robot's part in a command. */
export interface Addressed {
  robot: PublishedRobot;
  command: CommandExposure;
}

export interface Inspected extends Addressed, Readiness {
  params: Params;
  order: Order & { linkId: string };
}

export function robotIdsOf({
  robot_id,
  robot_ids,
}: {
  robot_id?: string | undefined;
  robot_ids?: string[] | undefined;
}): string[] {
  if (robot_id === undefined && robot_ids) return robot_ids;
  if (robot_id !== undefined && !robot_ids) return [robot_id];
  throw invalid([
    robot_ids
      ? { field: 'robot_ids', rule: 'unknown', message: 'cannot be given together with robot_id' }
      : { field: 'robot_id', rule: 'required', message: 'is required' },
  ]);
}

const TOOL_FOR = {
  datapoint: 'datapoint_read',
  camera: 'camera_snapshot',
  service: 'service_call',
  action: 'action_start',
  publisher: 'publish',
};

export function address(
  { robots }: PlanContext,
  robotIds: string[],
  slug: string,
  kinds: CommandExposure['kind'][],
): Promise<Addressed[]> {
  return Promise.all(
    robotIds.map(async (id) => {
      const { robot, exposure } = await robots.exposure(id, slug);
      if (isCommand(exposure) && kinds.includes(exposure.kind)) return { robot, command: exposure };
      const { kind } = exposure;
      throw new Refusal('wrong_kind', `${quoted(slug)} is of the kind ${kind}. Use ${TOOL_FOR[kind]}.`, { slug, kind });
    }),
  );
}

/** Checks the parameters for every robot, and only then each robot's state, so a bad request always fails alike. */
export async function inspect(
  { robots, caller, dispatch }: PlanContext,
  addressed: Addressed[],
  given: Params,
  moreViolations: Parameters<typeof invalid>[0] = [],
): Promise<Inspected[]> {
  const checked = addressed.map((one) => ({ ...one, ...checkParameters(one.command, given) }));
  const violations = [...checked.flatMap((one) => one.violations), ...moreViolations];
  if (violations.length > 0) throw invalid([...new Map(violations.map((one) => [JSON.stringify(one), one])).values()]);

  return Promise.all(
    checked.map(async ({ robot, command, params }) => {
      const readable = command.interlocks
        .map(({ datapoint }) => datapoint)
        .filter((slug) => robots.rightsOn(robot.id, slug));
      const order = { slug: command.slug, version: robot.version, actorId: caller.actor.id, readable };
      const answer = await dispatch.inspect(caller.orgId, robot.id, order);
      const { linkId, ...readiness } =
        answer === OFFLINE ? { obstacles: [robotOffline(robot).toJSON()], warnings: [], linkId: '' } : answer;
      return { robot, command, params, order: { ...order, linkId }, ...readiness };
    }),
  );
}

export function targetOf(addressed: Addressed[], slug: string): Target {
  const [only, second] = addressed;
  return only && !second
    ? { type: 'robot', id: only.robot.id, name: only.robot.name }
    : { type: 'robots', id: slug, name: counted(addressed.length, 'robot') };
}

export function basisOf(addressed: Addressed[]): unknown {
  return addressed.map(({ robot: { id, name, version } }) => ({ id, name, version }));
}

export const robotError = z.object({ robot_id: z.string(), code: z.string(), message: z.string() });
export type RobotError = z.output<typeof robotError>;

export function errorOn(
  robot_id: string,
  { code, message }: Pick<ErrorBody, 'message'> & { code: string },
): RobotError {
  return { robot_id, code, message };
}
