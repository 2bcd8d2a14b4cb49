import type { DatapointExposure } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { datasheet, datasheetOf, type Shown, shown } from '../../access/index.ts';
import { type Context, defineLiveRead, robotId, slug, timestamp } from '../../operation/index.ts';
import { OFFLINE } from '../../robots/index.ts';
import { quoted } from '../../runtime/index.ts';
import { checkField, fieldInput } from '../field.ts';
import type { Latest } from '../latest.ts';
import { current, grantedDatapoint, showValue } from '../showing.ts';
import { survey } from '../survey.ts';

export const describeRobot = defineLiveRead({
  tool: 'robot_describe',
  route: 'GET /api/robots/:robot_id/datasheet',
  access: 'robot',
  title: 'Describe a robot',
  description:
    "All that you may use on one robot, by slug and kind: datapoints (datapoint_read), services (service_call), actions (action_start), publishers (publish) and cameras (camera_snapshot), with units and each command's input_schema, approval and danger. Call it before reading or commanding.",
  input: z.strictObject({ robot_id: robotId }),
  output: datasheet,
  async run({ robots, fleet, caller }, { robot_id }) {
    const { robot } = await robots.robot(robot_id);
    const online = (await fleet.online(caller.orgId, [robot.id])).has(robot.id);
    return datasheetOf(robots.grants, robot, { online, floor: caller.approvalFloor });
  },
});

export const readDatapoint = defineLiveRead({
  tool: 'datapoint_read',
  route: 'GET /api/robots/:robot_id/datapoints/:slug',
  access: 'robot',
  title: 'Read a datapoint',
  description:
    'The latest value of a datapoint, with its unit and age_ms. When online is false it is the last known value, so tell the person its age. no_data says why there is none.',
  input: z.strictObject({ robot_id: robotId, slug: slug('A datapoint, from robot_describe.'), field: fieldInput }),
  output: z.object({
    slug: z.string(),
    value: shown,
    unit: z.string().nullable(),
    at: timestamp,
    age_ms: z.number(),
    online: z.boolean(),
  }),
  async run(context, { robot_id, slug, field }) {
    const datapoint = await grantedDatapoint(context.robots, robot_id, slug);
    const { latest, online } = await latestOf(context, robot_id, datapoint);
    const show = (value: Latest, part?: string): Shown => showValue(context.robots, robot_id, datapoint, value, part);
    const value = show(latest, field);
    if (value === null) checkField([latest], field, show);
    return {
      slug,
      value,
      unit: datapoint.numeric?.unit ?? null,
      at: new Date(latest.at),
      age_ms: Math.max(0, context.clock.now() - latest.at),
      online,
    };
  },
});

async function latestOf(
  context: Context,
  robot_id: string,
  datapoint: DatapointExposure,
): Promise<{ latest: Latest; online: boolean }> {
  const { slug } = datapoint;
  const none = (reason: string, why: string): Refusal =>
    new Refusal('no_data', `${quoted(slug)} has no value: ${why}`, { robot_id, slug, reason });

  const look = datapoint.builtin ? OFFLINE : await context.telemetry.look(context.caller.orgId, robot_id, slug);
  if (look === OFFLINE) {
    const known = (await survey(context, [robot_id], [slug], false)).get(robot_id);
    const latest = current(known?.values[0], datapoint);
    if (known && latest) return { latest, online: known.online };
    throw none('offline', 'the robot is offline and has sent none before. Try again when it is online.');
  }

  const latest = current(look.latest, datapoint);
  if (latest) return { latest, online: true };
  if (look.dropped) {
    const { bytes, limit_bytes } = look.dropped;
    throw none(
      'too_large',
      `its ${bytes} bytes are over the limit of ${limit_bytes}. Ask an admin to expose a field of it.`,
    );
  }
  if (look.applyError !== undefined) {
    throw none('not_applied', 'the bridge could not apply its definition. An admin sees why with console_robot_get.');
  }
  throw none('not_received', 'the robot is online, but has sent nothing on its topic yet. Try again shortly.');
}
