import { encodeSnapshot } from '@fleetless/contracts/frames';
import { afterEach, expect, test } from 'vitest';
import { CONFIG } from '../fleet/scene.ts';
import type { Json } from '../harness/clients.ts';
import { dialRaw, rawRobot } from '../harness/raw-robot.ts';
import { useSealedWorld } from './fixture.ts';

const world = await useSealedWorld();
const org = await world.org();
const source = `${CONFIG}actions:\n  drive: { ros_name: /drive, type: rover_msgs/action/Drive }\n`;

const TEXT = ['', 'a\0b\ud800\u202e', '__proto__', 'x'.repeat(3000)];
const NUMBERS = [-1, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308];

/** The value with one of its parts replaced at a time, mostly by something that still fits the part's type. */
function spoilt(value: Json): Json[] {
  if (typeof value === 'string') return TEXT;
  if (typeof value === 'number') return NUMBERS;
  if (Array.isArray(value)) return [[], ...spoilt(value[0]).map((item) => [item, item])];
  if (typeof value === 'boolean') return [!value];
  const parts = Object.entries(value).flatMap(([key, part]) => spoilt(part).map((bad) => ({ ...value, [key]: bad })));
  return [null, { '\0\ud800': value, toString: 1 }, ...parts];
}

const at = Date.now();
const error = { code: 'stuck', message: 'It is stuck.' };
const report = { state: 'failed', feedback: 'on', progress: 0.5, result: { x: 1 }, error };

async function online() {
  const { id, token } = await org.robot(undefined, source);
  const link = await rawRobot(world.url, token);
  return { link, token, path: `/api/robots/${id}` };
}

async function expectNoFailure(...routes: string[]) {
  for (const route of routes) expect((await org.api.call(route)).status, route).toBeLessThan(500);
}

/** A frame has no answer, so a failure in handling it shows only in the log. */
function expectNoneLogged() {
  expect(world.logs.splice(0).filter((line) => JSON.parse(line).err)).toEqual([]);
}

afterEach(expectNoneLogged);

test.for(
  Object.entries({
    pong: { ts_ms: at },
    config_applied: { version: 1, ok: false, errors: [{ slug: 'scan', kind: 'datapoint', ...error }] },
    link_mode: { low_bandwidth: true, reason: 'slow', at_ms: at },
    datapoint: { slug: 'trip', value: { rider: { age: 1 }, name: 'x' }, timestamp_ms: at, backfill: false },
    datapoint_dropped: { slug: 'trip', reason: 'large', bytes: 1, limit_bytes: 1, timestamp_ms: at },
    job_update: { job_id: 'theirs', origin: 'external', slug: 'drive', state: 'running', timestamp_ms: at },
    job_lost: { job_ids: ['theirs'] },
    assets_available: { urdf: true, meshes: ['package://rover/a.stl'] },
    camera_state: { slug: 'front', publishing: false, error, cause: 'x', observed_at_ms: at },
    failsafe_watchdog: { state: 'failed', reason: 'x' },
  }),
)('whatever a %s holds, the link goes on and the robot can be read', async ([type, valid]) => {
  const { link, path } = await online();
  for (const fields of spoilt(valid)) link.send({ type, ...fields });
  await link.sample('battery', 42);

  expect((await org.api.ok(`GET ${path}/datapoints/battery`)).value).toBe(42);
  await expectNoFailure(`GET ${path}`, `GET ${path}/jobs`, `GET ${path}/assets`, 'GET /api/org/health');
  await link.hangUp();
  await expectNoFailure(`GET ${path}/datapoints/trip`, `GET ${path}/datapoints/trip/history?from=now-1h`);
});

test('whatever the end of a job holds, the job ends', async () => {
  const { link, path } = await online();
  for (const fields of spoilt(report)) {
    link.on('invoke', ({ job_id }) => {
      const update = { type: 'job_update', job_id, slug: 'drive', timestamp_ms: at };
      link.send({ ...update, ...fields });
      link.send({ ...update, state: 'failed' });
    });
    expect((await org.api.ok(`POST ${path}/commands/drive`)).job.state).toBe('failed');
  }
});

test('whatever a graph or a type holds, it can be stored and read', async () => {
  const { link, path } = await online();
  const name = 'std_msgs/msg/Bool';
  const graph = { topics: [{ name: '/a', types: [name] }], services: [], actions: [], captured_at_ms: at };
  const type = { name, kind: 'msg', fields: [{ name: 'data', type: 'bool', array: false }] };
  const answers = [
    ...spoilt(graph.topics).map((topics) => [{ ...graph, topics }, type]),
    ...spoilt(type.fields).map((fields) => [graph, { ...type, fields }]),
  ];

  for (const [badGraph, badType] of answers) {
    // A frame that is dropped would leave the request waiting, so a good one follows.
    link.on('introspect_request', ({ request_id }) => {
      for (const one of [badGraph, graph]) link.send({ type: 'introspect', request_id, graph: one });
    });
    link.on('type_request', ({ request_id }) => {
      for (const one of [badType, type])
        link.send({ type: 'type_definitions', request_id, definitions: [one], unresolved: [] });
    });
    await expectNoFailure(`POST ${path}/introspection/refresh`, `GET ${path}/config/suggestion`);
  }
});

test('whatever the header of a snapshot holds, its bytes are no failure of ours', async () => {
  const { link, path } = await online();
  const header = { type: 'snapshot', slug: 'front', mime: 'image/jpeg', width: 1, height: 1, timestamp_ms: at };
  for (const fields of [...spoilt(header), header]) {
    link.socket.send(encodeSnapshot({ ...fields, image: Buffer.from([0xff, 0xd8, 0xff]) }));
  }
  await link.settled();
  await expectNoFailure(`GET ${path}/cameras/front/snapshot`);
});

test('whatever a hello holds, the robot is never told to try again', async () => {
  const { token } = await online();
  const valid = { bridge_version: '1', active_jobs: [{ job_id: 'theirs', slug: 'drive', state: 'running' }] };
  for (const hello of spoilt(valid)) {
    const link = await dialRaw(world.url, token, { hello: { ...hello } });
    link.send({ type: 'hello', protocol_version: 5, token, ...valid });
    expect(await link.frame('config')).toMatchObject({ version: 1 });
    await link.hangUp();
  }
});
