import { expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { dialRaw, rawRobot } from '../harness/raw-robot.ts';
import { useWorld } from '../harness/world.ts';
import { CONFIG, connected, eventually } from './scene.ts';

const world = await useWorld();
const org = await world.org();
const ai = await org.owner.mcp();

async function beat(times: number) {
  for (let count = 0; count < times; count++) await world.platform.fleet.beat();
}

test('a robot with nothing published gets version 0, and each publish as it happens', async () => {
  const { id, token, publish } = await org.robot();
  const robot = await rawRobot(world.url, token);
  expect(robot.frames('hello_ok')).toEqual([{ type: 'hello_ok', robot_id: id }]);
  expect(robot.frames('config')).toEqual([{ type: 'config', version: 0, doc: { fleetless: 1 } }]);
  expect(await ai.ok('robot_describe', { robot_id: id })).toMatchObject({ online: true, exposures: [] });

  await publish(CONFIG);
  await robot.apply(1, [{ slug: 'scan', kind: 'datapoint', code: 'no_type', message: 'Unknown\0 type' }]);
  expect(JSON.stringify(robot.frames('config')[1])).not.toContain('personal');
  const status = { bridge_version: 'raw 1', applied_version: 1, apply_errors: [{ message: 'Unknown type' }] };
  expect(await ai.ok('console_robot_get', { robot_id: id })).toMatchObject({ ...status, online: true });
  expect((await ai.call('datapoint_read', { robot_id: id, slug: 'scan' })).error?.details.reason).toBe('not_applied');

  await robot.hangUp();
  await eventually(() => ai.ok('console_robot_get', { robot_id: id })).toMatchObject({ ...status, online: false });
});

test.each([
  [{ token: 'frt_wrong' }, 'invalid_token'],
  [{ protocol_version: 4 }, 'protocol_mismatch'],
])('a hello with %j gets %s', async (hello, code) => {
  const robot = await dialRaw(world.url, (await org.robot()).token, { hello });
  await robot.closed;
  expect(robot.frames('hello_error')).toMatchObject([{ code }]);
  expect(robot.frames('config')).toEqual([]);
});

test('an outage of ours closes with 1013, and never says hello_error', async () => {
  const { token } = await org.robot();
  await world.sql('ALTER TABLE robot_links RENAME TO away');
  const robot = await dialRaw(world.url, token);
  const code = await robot.closed;
  await world.sql('ALTER TABLE away RENAME TO robot_links');
  expect([code, robot.frames('hello_error')]).toEqual([1013, []]);
});

test('a socket that says no hello, and one that answers no pings, are closed', async () => {
  const mute = await dialRaw(world.url, '', { hello: null });
  const deaf = await rawRobot(world.url, (await org.robot()).token, { pongs: false });
  await beat(6);
  expect([await mute.closed, await deaf.closed]).toEqual([4002, 4003]);
  expect(deaf.frames('ping')).toHaveLength(3);
});

test('a newer socket replaces the older, and a probe does not', async () => {
  const first = await connected(org, world.url);
  await (await dialRaw(world.url, first.token, { hello: { probe: true } })).closed;
  await first.sample('battery', 50);

  await rawRobot(world.url, first.token);
  expect(await first.closed).toBe(4000);
  expect(await ai.ok('datapoint_read', { robot_id: first.id, slug: 'battery' })).toMatchObject({
    value: 50,
    online: true,
  });
});

test('a hello whose socket closes while its token is looked up leaves the running link alone', async () => {
  const robot = await connected(org, world.url);
  const late = world.platform.fleet.accept({ send() {}, close() {}, pause() {}, resume() {} });
  const hello = { type: 'hello', protocol_version: 5, token: robot.token, bridge_version: 'late' };
  late.receive(Buffer.from(JSON.stringify(hello)), false);
  late.closed(1006);

  // A probe goes the same way, a step behind.
  await (await dialRaw(world.url, robot.token, { hello: { probe: true } })).closed;
  expect(await world.sql('SELECT bridge_version FROM robot_links WHERE robot_id = $1', [robot.id])).toEqual([
    { bridge_version: 'raw 1' },
  ]);
  await robot.sample('battery', 42);
  expect((await ai.ok('datapoint_read', { robot_id: robot.id, slug: 'battery' })).online).toBe(true);
});

test('rotating the token, deleting the robot and deleting the org each close the socket', async () => {
  const other = await world.org('Short-lived');
  const [rotated, deleted, orphaned] = [
    await connected(other, world.url),
    await connected(other, world.url),
    await connected(other, world.url),
  ];
  await other.api.ok(`POST /api/robots/${rotated.id}/token/rotate`, {});
  expect(await rotated.closed).toBe(4005);
  expect((await (await dialRaw(world.url, rotated.token)).frame('hello_error')).code).toBe('invalid_token');

  await deleted.sample('battery', 50);
  await eventually(() => other.api.ok(`GET /api/robots/${deleted.id}/deletion-preview`)).toMatchObject({ samples: 1 });
  await other.api.ok(`DELETE /api/robots/${deleted.id}`);
  expect(await deleted.closed).toBe(4004);
  expect(await world.sql('SELECT FROM samples WHERE robot_id = $1', [deleted.id])).toEqual([]);

  // Behind the server's back, as when a replica misses the notice.
  await world.sql('DELETE FROM orgs WHERE id = $1', [other.id]);
  expect(await orphaned.closed).toBe(4004);
});

test('bad frames are dropped and the link goes on, until one is over 2 MiB', async () => {
  const robot = await connected(org, world.url);
  for (const bad of ['{', '[]', '{"type":"datapoint"}', '{"type":"new"}', '['.repeat(9000), Buffer.from([1, 2])]) {
    robot.socket.send(bad);
  }
  await robot.sample('not_mine', 1);
  await robot.sample('battery', 42);
  expect((await ai.ok('datapoint_read', { robot_id: robot.id, slug: 'battery' })).value).toBe(42);

  robot.socket.on('error', () => undefined).send('x'.repeat(2 ** 21 + 1));
  expect(await robot.closed).toBe(1009);
});

test('a robot that floods is no longer read, and then read again', async () => {
  const calls: string[] = [];
  const note = (call: string) => () => void calls.push(call);
  const socket = { send() {}, close() {}, pause: note('pause'), resume: note('resume'), bufferedAmount: 0 };
  const session = world.platform.fleet.accept(socket);
  session.receive(Buffer.alloc(2 ** 20), true);
  expect(calls).toEqual([]);
  session.receive(Buffer.alloc(2 ** 22), true);
  await eventually(() => calls).toEqual(['pause', 'resume']);
  session.closed(1000);
});

test('a robot also pays for the time that its large frames take to read', () => {
  const pause = vi.fn<() => void>();
  const session = world.platform.fleet.accept({ send() {}, close() {}, pause, resume() {}, bufferedAmount: 0 });
  let now = performance.now();
  using _slow = vi.spyOn(performance, 'now').mockImplementation(() => (now += 50));
  session.receive(Buffer.from(`{"type":"new","list":[${'{},'.repeat(30_000)}{}]}`), false);
  expect(pause).toHaveBeenCalled();
  session.closed(1000);
});

test("WebSocket's own control frames count towards a flood too", async () => {
  const robot = await dialRaw(world.url, '', { hello: null });
  using pause = vi.spyOn(WebSocket.prototype, 'pause');
  // Time stands still for the meter, so the test does not depend on the speed of the machine.
  using still = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  for (let count = 0; count < 2500; count++) robot.socket.pong();
  await vi.waitFor(() => expect(pause).toHaveBeenCalled(), 15_000);
  still.mockRestore();
  robot.socket.terminate();
});

test('a socket that does not read what it is sent is closed', async () => {
  const close = vi.fn<(code: number) => void>();
  const session = world.platform.fleet.accept({ send() {}, close, pause() {}, resume() {}, bufferedAmount: 2 ** 24 });
  await world.platform.fleet.beat();
  expect(close).toHaveBeenCalledWith(4003, expect.stringContaining('not read'));
  session.closed(1006);
});

test('introspection is stored with its types, and is stale once the robot has gone', async () => {
  const robot = await connected(org, world.url);
  const { robot_id } = robot;
  const topics = [{ name: '/range', types: ['sensor_msgs/msg/Range'] }];
  const range = { name: 'sensor_msgs/msg/Range', kind: 'msg', fields: [] };
  robot.on('introspect_request', ({ request_id }) =>
    robot.send({ type: 'introspect', request_id, graph: { topics, services: [], actions: [], captured_at_ms: 0 } }),
  );
  robot.on('type_request', ({ request_id }) =>
    robot.send({ type: 'type_definitions', request_id, definitions: [range], unresolved: [] }),
  );
  expect(await ai.ok('console_introspection_get', { robot_id })).toMatchObject({ graph: null, stale: true });
  expect(await ai.ok('console_introspection_refresh', { robot_id })).toMatchObject({ graph: { topics }, stale: false });
  expect(await ai.ok('console_types_get', { robot_id, type_names: ['sensor_msgs/Range', 'my_msgs/msg/None'] })).toEqual(
    {
      definitions: [range],
      unresolved: ['my_msgs/msg/None'],
    },
  );
  expect(robot.frames('type_request')[1].type_names).toEqual(['my_msgs/msg/None']);

  await robot.hangUp();
  await eventually(() => ai.ok('console_introspection_get', { robot_id })).toMatchObject({
    graph: { topics },
    stale: true,
  });
  expect((await ai.call('console_introspection_refresh', { robot_id })).error?.code).toBe('robot_offline');
});

test('a second server without NATS refuses to start, and says why', async () => {
  await expect(world.replica()).rejects.toThrow(/Another Fleetless server .* NATS_URL/);
});
