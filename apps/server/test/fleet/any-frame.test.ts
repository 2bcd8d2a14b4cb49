import { type BridgeFrameInput, encodeFrame, encodeSnapshot } from '@fleetless/contracts/frames';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rawRobot } from '../harness/raw-robot.ts';
import { useWorld } from '../harness/world.ts';
import { CONFIG, connected, eventually, picture } from './scene.ts';

const world = await useWorld();

const ACTION = 'actions: { go: { ros_name: /go, type: a/action/Go, approval: none } }';
const ODD = [null, '', '\0', '\ud800', '__proto__', 'constructor', 'x'.repeat(300), -1, 0.5, 2 ** 31, 8.64e15, 1e308];
const odd = fc.oneof(
  fc.constantFrom<unknown>(...ODD, undefined, NaN, -Infinity, 2n ** 64n),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A valid frame of each type, about things that the robot really has. */
function examples(job_id: string): BridgeFrameInput[] {
  const error = { code: 'broken', message: 'It broke.' };
  const report = { job_id, feedback: { left: 1 }, progress: 0.5, result: { done: true }, error };
  const update = { type: 'job_update', ...report, slug: 'go', timestamp_ms: 1 } as const;
  const request_id = 'unasked';
  const graph = { topics: [{ name: '/a', types: ['a/msg/B'] }], services: [], actions: [], captured_at_ms: 1 };
  const now = world.clock.now();
  return [
    { type: 'hello', protocol_version: 5, token: 'again', bridge_version: '1' },
    { type: 'pong', ts_ms: 1 },
    { type: 'config_applied', version: 1, ok: false, errors: [{ slug: 'scan', kind: 'datapoint', ...error }] },
    { type: 'link_mode', low_bandwidth: true, reason: 'lag', at_ms: 1 },
    { type: 'datapoint', slug: 'battery', value: 10, timestamp_ms: now },
    { type: 'datapoint', slug: 'trip', value: { rider: { age: 3 } }, timestamp_ms: now },
    { type: 'datapoint', slug: 'trip', value: { rider: { age: 4 } }, timestamp_ms: now - 60_000, backfill: true },
    { type: 'datapoint_dropped', slug: 'scan', reason: 'too_large', bytes: 2, limit_bytes: 1, timestamp_ms: 1 },
    { ...update, state: 'running', job_id: 'theirs', origin: 'external' },
    { ...update, state: 'failed' },
    { type: 'job_lost', job_ids: [job_id], error },
    { type: 'job_status', request_id, jobs: [{ ...report, state: 'failed' }], unknown_job_ids: ['other'] },
    { type: 'cancel_result', request_id, slug: 'go', goals: [{ job_id, goal_id: 'a', return_code: 0 }], error },
    { type: 'introspect', request_id, graph },
    {
      type: 'type_definitions',
      request_id,
      definitions: [{ name: 'a/msg/B', kind: 'msg', fields: [] }],
      unresolved: [],
    },
    { type: 'assets_available', urdf: true, meshes: ['package://a/b.stl'] },
    { type: 'asset_progress', sync_id: job_id, done: 1, total: 1, failed: [], state: 'finished' },
    { type: 'camera_state', slug: 'front', publishing: false, error, cause: 'source', observed_at_ms: 1 },
    { type: 'failsafe_watchdog', state: 'failed', reason: 'It died.' },
  ];
}

/** The frame with one of its values, at any depth, replaced. */
function damaged(frame: object, target: number, other: unknown) {
  const copy = structuredClone(frame);
  const placesIn = (holder: object): [object, string][] =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key],
      ...(value instanceof Object ? placesIn(value) : []),
    ]);
  const places = placesIn(copy).slice(1);
  const [holder, key] = places[target % places.length]!;
  Reflect.set(holder, key, other);
  return copy;
}

test('no frame crashes the server, fails a write, spoils an answer or touches another robot', async () => {
  const logged = world.logs.length;
  const org = await world.org();
  const ai = await org.owner.mcp();
  const bystander = await connected(org, world.url);
  await bystander.sample('battery', 77);
  const { id: robot_id, token } = await org.robot('noisy', CONFIG + ACTION);
  const robot = await rawRobot(world.url, token);
  const { job } = await ai.ok('action_start', { robot_id, slug: 'go', patience_ms: 1000 });

  const header = { type: 'snapshot', slug: 'front', mime: 'image/png', width: 1, height: 1, timestamp_ms: 1 } as const;
  const text = fc
    .tuple(fc.constantFrom(...examples(job.id)), fc.nat(), odd)
    .map(([frame, target, other]) => encodeFrame(damaged(frame, target, other) as BridgeFrameInput));
  const binary = fc
    .tuple(fc.nat(picture().length), fc.nat(255))
    .map(([at, byte]) => encodeSnapshot({ ...header, image: picture(1).fill(byte, at, at + 1) }));
  const frame = fc.oneof({ arbitrary: text, weight: 20 }, binary, fc.uint8Array(), fc.string());

  async function expectAnswers() {
    const answers = await Promise.all([
      ai.call('robots_list', { datapoints: ['battery', 'trip'] }),
      ai.call('datapoint_history', { robot_id, slug: 'battery', window: '1h' }),
      ai.call('datapoint_history', { robot_id, slug: 'trip' }),
      ai.call('jobs_list', { robot_id }),
      ai.call('console_robot_get', { robot_id }),
      ai.call('console_org_health_get', {}),
      ai.call('console_org_alerts_list', {}),
    ]);
    expect(answers.flatMap(({ error }) => error ?? [])).toEqual([]);
    expect((await ai.call('camera_snapshot', { robot_id, slug: 'front' })).error?.code).toBeOneOf([
      undefined,
      'no_data',
    ]);
  }
  const property = fc.property(fc.array(frame, { minLength: 150, maxLength: 150 }), async (frames) => {
    for (const one of frames) robot.socket.send(one);
    await robot.settled();
    world.clock.advance(11_000);
    await expectAnswers();
  });
  await fc.assert(property, { seed: 3, numRuns: 10, endOnFailure: true });

  await robot.hangUp();
  await eventually(() => ai.ok('robot_describe', { robot_id })).toMatchObject({ online: false });
  await expectAnswers();
  expect(await ai.ok('datapoint_read', { robot_id: bystander.id, slug: 'battery' })).toMatchObject({ value: 77 });
  // Enough of the frames were read to reach the database.
  expect((await ai.ok('job_get', { robot_id, job_id: job.id })).job.ended_at).not.toBeNull();
  expect((await ai.ok('datapoint_history', { robot_id, slug: 'trip' })).samples).not.toEqual([]);
  const complaints = world.logs
    .slice(logged)
    .map((line) => JSON.parse(line))
    .filter(({ level }) => level >= 40);
  expect(complaints.filter(({ msg, err }) => err || msg !== 'Dropped a bad frame')).toEqual([]);
});
