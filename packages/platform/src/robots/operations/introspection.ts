import { fullTypeName } from '@fleetless/contracts/config';
import { MAX_TYPES_PER_REQUEST, rosGraph } from '@fleetless/contracts/frames';
import { z } from 'zod';
import { type Context, defineLiveRead, defineWrite, timestamp } from '../../operation/index.ts';
import { MINUTE_MS, quoted } from '../../runtime/index.ts';
import { isTypeName } from '../introspection.ts';
import { robotOffline } from '../link/link.ts';
import { OFFLINE } from '../link/routing.ts';
import { findRobot, robotInput, robotTarget } from './record.ts';

const FRESH_MS = 10 * MINUTE_MS;

const introspection = z.object({
  graph: rosGraph.omit({ captured_at_ms: true }).nullable(),
  captured_at: timestamp.nullable(),
  stale: z.boolean(),
  online: z.boolean(),
});

async function introspectionOf(context: Context, robot_id: string): Promise<z.input<typeof introspection>> {
  const stored = await context.transaction(async (db) => {
    await findRobot(db, robot_id);
    return db.robotGraph.findFirst({ where: { robot_id } });
  });
  const link = (await context.fleet.states(context.caller.orgId, [robot_id])).get(robot_id);
  const freshFrom = link ? Math.max(link.connectedAt, context.clock.now() - FRESH_MS) : Number.POSITIVE_INFINITY;
  return {
    graph: stored && rosGraph.parse(stored.graph),
    captured_at: stored?.received_at ?? null,
    stale: !stored || stored.received_at.getTime() < freshFrom,
    online: link !== undefined,
  };
}

export const getIntrospection = defineLiveRead({
  tool: 'console_introspection_get',
  route: 'GET /api/robots/:robot_id/introspection',
  access: 'admin',
  title: "Get a robot's ROS graph",
  description: 'Its topics, services and actions with their types, as last listed. Refresh it when stale and online.',
  input: robotInput,
  output: introspection,
  run: (context, { robot_id }) => introspectionOf(context, robot_id),
});

export const refreshIntrospection = defineWrite({
  tool: 'console_introspection_refresh',
  route: 'POST /api/robots/:robot_id/introspection/refresh',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'robot.introspect',
  title: "Refresh a robot's ROS graph",
  description: 'Ask an online robot for its graph and types, which configurations are then checked against.',
  input: robotInput,
  output: introspection,
  async plan({ db, fleet, caller }, { robot_id }) {
    const robot = await findRobot(db, robot_id);
    if (!(await fleet.online(caller.orgId, [robot_id])).has(robot_id)) throw robotOffline(robot);
    return {
      summary: `Ask the robot ${quoted(robot.name)} for its ROS graph`,
      target: robotTarget(robot),
      basis: null,
      checks: ['online'],
      apply: async () => ({ graph: null, captured_at: null, stale: true, online: true }),
      async finish(context) {
        if ((await fleet.introspector.refresh(caller.orgId, robot_id, null)) === OFFLINE) throw robotOffline(robot);
        return introspectionOf(context, robot_id);
      },
    };
  },
});

// Fields nest without bound, which a tool's schema cannot say.
const definition = z.looseObject({ name: z.string(), kind: z.enum(['msg', 'srv', 'action']) });

const typeName = z
  .string()
  .refine(isTypeName, { error: 'must be like sensor_msgs/msg/Range', params: { rule: 'pattern' } });

export const getTypes = defineLiveRead({
  tool: 'console_types_get',
  route: 'GET /api/robots/:robot_id/types',
  access: 'admin',
  title: 'Get ROS types',
  description:
    'The fields of ROS types, for writing field paths and messages. Asks the robot, if online, for those not stored yet.',
  input: robotInput.extend({
    type_names: z.array(typeName).min(1).max(MAX_TYPES_PER_REQUEST).describe('Like sensor_msgs/msg/Range.'),
  }),
  output: z.object({ definitions: z.array(definition), unresolved: z.array(z.string()) }),
  async run({ transaction, fleet, caller }, { robot_id, type_names }) {
    const names = [...new Set(type_names.map((name) => fullTypeName(name, 'msg')))];
    async function stored(): Promise<{ definitions: z.input<typeof definition>[]; unresolved: string[] }> {
      const rows = await transaction(async (db) => {
        await findRobot(db, robot_id);
        return db.robotType.findMany({ where: { robot_id, name: { in: names } }, orderBy: { name: 'asc' } });
      });
      return {
        definitions: rows.map((row) => definition.parse(row.definition)),
        unresolved: names.filter((name) => !rows.some((row) => row.name === name)),
      };
    }

    const known = await stored();
    if (known.unresolved.length === 0) return known;
    return (await fleet.introspector.fetchTypes(caller.orgId, robot_id, known.unresolved)) === OFFLINE
      ? known
      : stored();
  },
});
