import { once } from 'node:events';
import { expect, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Json } from '../harness/clients.ts';
import type { RolePermissions, TestOrg } from '../harness/org.ts';
import type { World } from '../harness/world.ts';

export const CONFIG = `fleetless: 1
datapoints:
  trip_active: { topic: /trip, type: cart_msgs/msg/Trip, field: active }
  battery: { topic: /battery, type: sensor_msgs/msg/BatteryState, field: percentage }
  trip:
    topic: /trip
    type: cart_msgs/msg/Trip
    personal: [rider.name]
    retention: { enabled: true, interval_seconds: 1 }
  rider:
    topic: /trip
    type: cart_msgs/msg/Trip
    field: rider.name
    personal: true
    retention: { enabled: true, interval_seconds: 1 }
services:
  honk: { ros_name: /honk, type: std_srvs/srv/Trigger }
  tip: { ros_name: /tip, type: std_srvs/srv/Trigger, approval: browser }
  lock:
    ros_name: /lock
    type: std_srvs/srv/Trigger
    interlocks: [{ datapoint: trip_active, equals: true, message: Somebody is driving it., max_age_ms: 60000 }]
  park:
    ros_name: /park
    type: std_srvs/srv/Trigger
    approval: none
    warnings: [{ datapoint: battery, below: 10, message: It may run flat., latched: true }]
actions:
  drive_to:
    ros_name: /drive_to
    type: cart_msgs/action/DriveTo
    message: { x: "\${target_x}", speed: "\${speed}" }
    parameters:
      target_x: { type: float64, min_value: -10, max_value: 10 }
      speed: { type: float64, max_value: 2, default: 1 }
    danger: The robot moves at once.
  fetch:
    ros_name: /fetch
    type: cart_msgs/action/Fetch
    message: { name: "\${rider_name}" }
    parameters: { rider_name: { type: string } }
    personal: [rider_name, "riders[].name"]
publishers:
  nudge:
    topic: /cmd_vel
    type: std_msgs/msg/Float64
    message: { data: "\${speed}" }
    parameters: { speed: { type: float64, default: 1 } }
    failsafe: { timeout_ms: 150, message: { data: 0 } }
    quiet_timeout_ms: 60000
    interlocks: [{ datapoint: trip_active, equals: true, message: Somebody is driving it., latched: true }]
`;

export const SLUGS = [
  'trip_active',
  'battery',
  'trip',
  'rider',
  'honk',
  'tip',
  'lock',
  'park',
  'drive_to',
  'fetch',
  'nudge',
];

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 15_000, interval: 20 });

/** A robot whose bridge is the test: it acknowledges its configuration, answers pings and `honk`, and else says what it is told. */
export async function scriptedRobot(
  world: World,
  org: TestOrg,
  { name = 'cart', source = CONFIG, online = true } = {},
) {
  const made = await org.robot(name, source);
  const received: Json[] = [];
  let socket: WebSocket | undefined;
  let stamp = 0;

  const send = (frame: object) => socket!.send(JSON.stringify(frame));
  const frames = (type: string) => received.filter((frame) => frame.type === type);
  const report = ({ job_id, slug }: Json, state: string, fields: object = {}) =>
    send({ type: 'job_update', job_id, slug, state, timestamp_ms: Date.now(), origin: 'fleetless', ...fields });

  /** The server reads a socket in order, so once it answers a ping of ours it has handled all that came before. */
  async function settled() {
    socket!.ping();
    await once(socket!, 'pong');
  }

  const robot = {
    ...made,
    send,
    frames,
    report,
    settled,
    acknowledges: true,
    /** Every frame that could make the robot act. */
    commands: () => received.filter(({ type }) => ['invoke', 'publish', 'cancel'].includes(type)),
    /** The frame of that type with this index, once it has come. */
    frame: (type: string, index = 0): Promise<Json> =>
      vi.waitUntil(() => frames(type)[index], { timeout: 15_000, interval: 10 }),
    async set(slug: string, value: unknown, fields: object = {}) {
      send({ type: 'datapoint', slug, value, timestamp_ms: Date.now() + stamp++, ...fields });
      await settled();
    },
    async connect(active_jobs: object[] = [], url = world.url) {
      const configs = frames('config').length;
      const opened = new WebSocket(`${url.replace('http', 'ws')}/bridge`);
      socket = opened.on('error', () => undefined);
      opened.on('message', (data: Buffer) => {
        const frame = JSON.parse(data.toString());
        received.push(frame);
        if (frame.type === 'ping') send({ type: 'pong', ts_ms: frame.ts_ms });
        if (frame.type === 'config' && robot.acknowledges) {
          send({ type: 'config_applied', version: frame.version, ok: true, errors: [] });
        }
        if (frame.type === 'invoke' && ['honk', 'tip', 'lock', 'park'].includes(frame.slug)) {
          report(frame, 'succeeded', { result: { success: true } });
        }
      });
      await once(opened, 'open');
      send({ type: 'hello', protocol_version: 5, token: made.token, bridge_version: 'test', active_jobs });
      await robot.frame('config', configs);
      await settled();
    },
    async publish(text: string) {
      const configs = frames('config').length;
      await made.publish(text);
      await robot.frame('config', configs);
      await settled();
    },
    async cut() {
      socket!.terminate();
      await eventually(async () => (await world.platform.fleet.online(org.id, [made.id])).size).toBe(0);
    },
  };
  world.defer(() => socket?.terminate());
  if (online) await robot.connect();
  return robot;
}

/** A member who is granted these robots, with their MCP client. */
export async function operatorOf(
  org: TestOrg,
  robots: { id: string }[],
  more: Partial<RolePermissions> = {},
  slugs = SLUGS,
) {
  const person = await org.member();
  const role = await org.grant(person, { grants: robots.map(({ id }) => ({ robot_id: id, slugs })), ...more });
  return { person, ...role, mcp: await person.mcp() };
}

/** An org with one connected robot and one person who may command it. */
export async function stage(world: World) {
  const org = await world.org();
  const robot = await scriptedRobot(world, org);
  const operator = await operatorOf(org, [robot]);
  const on = (slug: string, more: object = {}) => ({ robot_id: robot.id, slug, ...more });
  const jobs = () => world.sql('SELECT * FROM jobs WHERE robot_id = $1 ORDER BY id', [robot.id]);

  return {
    org,
    robot,
    ...operator,
    on,
    jobs,
    /** The arguments of the second call. */
    async propose(tool: string, args: object) {
      const { data, text } = await operator.mcp.call(tool, args);
      expect(data?.status, text).toBe('confirmation_required');
      return { ...args, confirmation_token: data.confirmation_token as string };
    },
    /** Starts an action without waiting for it. Gives the frame that the robot got, and the call's pending answer. */
    async start(slug = 'drive_to', params: object = { target_x: 4 }) {
      const sent = robot.frames('invoke').length;
      const answer = operator.mcp.confirm('action_start', on(slug, { params, patience_ms: 60_000 }));
      answer.catch(() => undefined);
      return { invoke: await robot.frame('invoke', sent), answer };
    },
    async expectNothingRan() {
      await robot.settled();
      expect(robot.commands()).toEqual([]);
      expect(await jobs()).toEqual([]);
    },
  };
}
