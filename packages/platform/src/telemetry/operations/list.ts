import { numberOf } from '@fleetless/contracts/frames';
import { z } from 'zod';
import { type PublishedRobot, shown, touchesPersonal } from '../../access/index.ts';
import { type Context, defineLiveRead, nextCursor, pageInput, slug, toPage } from '../../operation/index.ts';
import { alertRecord, datapointOf } from '../alerts.ts';
import { personalOf } from '../latest.ts';
import { current, maskedField, showAlert, showValue } from '../showing.ts';
import { type Known, survey } from '../survey.ts';

const condition = z.strictObject({
  slug: slug('A datapoint.'),
  op: z.enum(['lt', 'lte', 'gt', 'gte', 'eq', 'ne']).describe('The comparison.'),
  value: z.union([z.number(), z.string(), z.boolean()]).describe("In the datapoint's unit."),
});
type Condition = z.output<typeof condition>;

const listed = z.object({
  id: z.string(),
  name: z.string(),
  online: z.boolean(),
  alerts: z.array(alertRecord),
  values: z.record(z.string(), z.object({ value: shown, unit: z.string().nullable(), age_ms: z.number() })).optional(),
});

export const listRobots = defineLiveRead({
  tool: 'robots_list',
  route: 'GET /api/client/robots',
  access: 'robot',
  title: 'List robots',
  description:
    'Start here: the robots you may use, whether each is online, and its firing alerts. Fleet questions take one call: "under 30 % battery" is where {slug: "battery", op: "lt", value: 30}. Offline robots answer with their last known values, so mind age_ms. Then call robot_describe.',
  input: z.strictObject({
    name: z.string().max(100).optional().describe('Part of the name, in any case.'),
    online: z.boolean().optional().describe('Only online, or only offline, robots.'),
    datapoints: z.array(z.string().max(100)).max(20).optional().describe('Slugs whose values to include.'),
    where: condition
      .refine(({ op, value }) => op === 'eq' || op === 'ne' || numberOf(value) !== undefined, {
        path: ['value'],
        error: 'must be a number for lt, lte, gt and gte',
        params: { rule: 'type' },
      })
      .optional()
      .describe('Only robots whose latest value meets this.'),
    ...pageInput,
  }),
  output: z.object({ robots: z.array(listed), total: z.int(), next_cursor: nextCursor }),
  async run(context, { name, online, datapoints, where, cursor, limit }) {
    let robots = await context.robots.list();
    const part = name?.toLowerCase();
    if (part) robots = robots.filter((robot) => robot.name.toLowerCase().includes(part));
    if (online !== undefined) {
      const connected = await context.fleet.online(context.caller.orgId, idsOf(robots));
      robots = robots.filter((robot) => connected.has(robot.id) === online);
    }
    if (where) robots = await meeting(context, robots, where);

    const page = toPage(cursor ? robots.filter((robot) => robot.id > cursor) : robots, { limit });
    const slugs = [...new Set([...(datapoints ?? []), ...(where ? [where.slug] : [])])];
    const known = await survey(context, idsOf(page.rows), slugs, true);
    return {
      robots: page.rows.map((robot) => entryOf(context, robot, slugs, known.get(robot.id))),
      total: robots.length,
      next_cursor: page.next_cursor,
    };
  },
});

function idsOf(robots: readonly PublishedRobot[]): string[] {
  return robots.map((robot) => robot.id);
}

async function meeting(
  context: Context,
  robots: readonly PublishedRobot[],
  where: Condition,
): Promise<PublishedRobot[]> {
  const { slug } = where;
  const granted = robots.filter((robot) => datapointOf(robot, slug) && context.robots.rightsOn(robot.id, slug));
  const known = await survey(context, idsOf(granted), [slug], false);
  return granted.filter((robot) => {
    const datapoint = datapointOf(robot, slug);
    if (!datapoint) return false;
    const latest = current(known.get(robot.id)?.values[0], datapoint);
    const personal = personalOf(latest?.personal ?? null, datapoint);
    if (touchesPersonal(personal) && !context.robots.seesPersonal({ robotId: robot.id, slug })) {
      throw maskedField(robot.id, slug);
    }
    return latest !== undefined && meets(latest.value, where);
  });
}

/** A value that cannot be compared (null, NaN, a whole message) meets no condition. */
function meets(value: unknown, { op, value: wanted }: Condition): boolean {
  if (typeof value === 'object') return false;
  if (op === 'eq') return value === wanted;
  if (op === 'ne') return value !== wanted && value !== 'NaN';
  const number = numberOf(value) ?? Number.NaN;
  const bound = Number(wanted);
  if (op === 'lt' || op === 'lte') return number < bound || (op === 'lte' && number === bound);
  return number > bound || (op === 'gte' && number === bound);
}

function entryOf(
  { robots, clock }: Context,
  robot: PublishedRobot,
  slugs: string[],
  known: Known | undefined,
): z.input<typeof listed> {
  const values: NonNullable<z.input<typeof listed>['values']> = {};
  for (const [index, slug] of slugs.entries()) {
    const datapoint = robots.rightsOn(robot.id, slug) && datapointOf(robot, slug);
    const latest = datapoint && current(known?.values[index], datapoint);
    if (!datapoint || !latest) continue;
    values[slug] = {
      value: showValue(robots, robot.id, datapoint, latest),
      unit: datapoint.numeric?.unit ?? null,
      age_ms: Math.max(0, clock.now() - latest.at),
    };
  }
  return {
    id: robot.id,
    name: robot.name,
    online: known?.online ?? false,
    alerts: known?.alerts.flatMap((state) => showAlert(robots, robot, state) ?? []) ?? [],
    ...(slugs.length > 0 && { values }),
  };
}
