import { asJson } from '@fleetless/db';
import { z } from 'zod';
import { exposureSheet, loadRobots } from '../../access/index.ts';
import {
  defineLiveRead,
  defineRead,
  defineWrite,
  found,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  toPage,
} from '../../operation/index.ts';
import { quoted } from '../../runtime/index.ts';
import { robotStatus, statusOf } from '../status.ts';
import { findRobot, robotInput, robotRecord, robotTarget } from './record.ts';

const MAX_DETAILS_LENGTH = 16 * 1024;
const details = z.record(z.string(), z.unknown());

export const listAllRobots = defineLiveRead({
  tool: 'console_robots_list',
  route: 'GET /api/robots',
  access: 'admin',
  title: "List the organisation's robots",
  description: 'Every robot, with its link state and its published and applied versions.',
  input: z.strictObject(pageInput),
  output: z.object({ robots: z.array(robotStatus.omit({ apply_errors: true })), next_cursor: nextCursor }),
  async run({ transaction, fleet, caller }, input) {
    const query = { ...pageQuery(input, {}), include: { link: true } };
    const { rows, next_cursor } = toPage(await transaction((db) => db.robot.findMany(query)), input);
    const live = await fleet.states(
      caller.orgId,
      rows.map((row) => row.id),
    );
    return { robots: rows.map((row) => statusOf(row, live.get(row.id))), next_cursor };
  },
});

export const getRobot = defineLiveRead({
  tool: 'console_robot_get',
  route: 'GET /api/robots/:robot_id',
  access: 'admin',
  title: 'Get a robot',
  description:
    "A robot's link state, bridge version, details, published and applied versions, and what the bridge could not apply. Check it after a publish.",
  input: robotInput,
  output: robotStatus.extend({ details }),
  etag: async ({ db }, { robot_id }) => (await findRobot(db, robot_id)).details,
  async run({ transaction, fleet, caller }, { robot_id }) {
    const row = await transaction((db) => db.robot.findUnique({ where: { id: robot_id }, include: { link: true } }));
    const robot = found(row, 'robot');
    const live = await fleet.states(caller.orgId, [robot_id]);
    return { ...statusOf(robot, live.get(robot_id)), details: details.parse(robot.details) };
  },
});

export const updateRobot = defineWrite({
  tool: 'console_robot_update',
  route: 'PATCH /api/robots/:robot_id',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'robot.update',
  title: 'Rename a robot',
  description: 'Change the name that people and AI tools see.',
  input: robotInput.extend({ name: label('Its new name.') }),
  output: robotRecord,
  async plan({ db }, { robot_id, name }) {
    const robot = await findRobot(db, robot_id);
    return {
      summary: `Rename the robot ${quoted(robot.name)} to ${quoted(name)}`,
      target: robotTarget(robot),
      basis: robot.name,
      apply: () => db.robot.update({ where: { id: robot_id }, data: { name } }),
    };
  },
});

export const putRobotDetails = defineWrite({
  tool: 'console_robot_details_put',
  route: 'PUT /api/robots/:robot_id/details',
  access: 'admin',
  effect: 'idempotent',
  approval: 'none',
  action: 'robot.details_put',
  title: "Replace a robot's details",
  description: 'Replace the whole robot_details datapoint. console_robot_get has the current map.',
  input: robotInput.extend({
    details: details
      .refine((map) => JSON.stringify(map).length <= MAX_DETAILS_LENGTH, {
        error: `must be at most ${MAX_DETAILS_LENGTH} characters as JSON`,
        params: { rule: 'maxLength' },
      })
      .describe('Facts such as model or site.'),
  }),
  output: z.object({ details }),
  etag: async ({ db }, { robot_id }) => (await findRobot(db, robot_id)).details,
  async plan({ db }, input) {
    const robot = await findRobot(db, input.robot_id);
    return {
      summary: `Replace the details of the robot ${quoted(robot.name)}`,
      target: robotTarget(robot),
      basis: robot.details,
      async apply() {
        await db.robot.update({ where: { id: robot.id }, data: { details: asJson(input.details) } });
        return { details: input.details };
      },
    };
  },
});

const chart = z.object({
  y_min: z.number().optional(),
  y_max: z.number().optional(),
  style: z.enum(['line', 'step']),
  default_window_minutes: z.int(),
});

export const listExposures = defineRead({
  tool: 'console_robot_exposures',
  route: 'GET /api/robots/:robot_id/exposures',
  access: 'admin',
  title: "List a robot's exposures",
  description: 'The slugs of the published configuration, which are what a role can be granted.',
  input: robotInput,
  output: z.object({
    version: z.int(),
    exposures: z.array(
      exposureSheet
        .pick({ slug: true, kind: true, description: true, unit: true })
        .extend({ recorded: z.boolean(), chart: chart.nullable() }),
    ),
  }),
  async run({ db }, { robot_id }) {
    const robot = found((await loadRobots(db, [robot_id]))[0], 'robot');
    const exposures = [...robot.exposures.values()].map((exposure) => {
      const datapoint = exposure.kind === 'datapoint' ? exposure : undefined;
      return {
        slug: exposure.slug,
        kind: exposure.kind,
        description: exposure.description ?? null,
        unit: datapoint?.numeric?.unit ?? null,
        recorded: datapoint?.retention.enabled ?? false,
        chart: datapoint?.chart ?? null,
      };
    });
    return { version: robot.version, exposures };
  },
});
