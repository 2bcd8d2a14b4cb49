import { type BridgeFrame, bridgeFrame, encodeSnapshot } from '@fleetless/contracts/frames';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CONFIG, picture, snapshotOf } from '../fleet/scene.ts';
import type { Json } from '../harness/clients.ts';
import type { TestOrg } from '../harness/org.ts';
import { dialRaw, rawRobot } from '../harness/raw-robot.ts';
import type { CappedWorld } from './capped-world.ts';
import { frameExamples } from './frame-examples.ts';
import { FLOOD, NEARLY_TOO_LARGE, share, spoilJson, withFlood } from './spoil.ts';

type Type = BridgeFrame['type'];

const SOURCE = `${CONFIG}actions:\n  drive: { ros_name: /drive, type: rover_msgs/action/Drive }\n`;

const frameOf = (type: Type, id?: string) => ({ type, ...frameExamples(id)[type] });
const spoilt = (type: Type, id?: string): Json[] =>
  share(spoilJson(frameExamples(id)[type])).map((fields) => ({ type, ...fields }));

async function connect(world: CappedWorld, org: TestOrg) {
  const { id, token } = await org.robot(undefined, SOURCE);
  const link = await rawRobot(world.url, token);
  onTestFinished(() => link.socket.terminate());
  const path = `/api/robots/${id}`;

  /** `{}` in a route stands for the robot's path. */
  async function expectAnswers(...routes: string[]) {
    for (const route of routes) expect((await org.api.call(route.replace('{}', path))).status, route).toBeLessThan(500);
  }

  async function expectToGoOn() {
    await link.sample('battery', 42);
    expect((await org.api.ok(`GET ${path}/datapoints/battery`)).value).toBe(42);
    await expectAnswers('GET {}', 'GET {}/jobs', 'GET {}/assets', 'GET /api/org/health');
    await link.hangUp();
    await expectAnswers('GET {}/datapoints/trip', 'GET {}/datapoints/trip/history?from=now-1h');
  }
  return { url: world.url, api: org.api, link, token, path, expectAnswers, expectToGoOn };
}

type Robot = Awaited<ReturnType<typeof connect>>;

/** Gets a robot into the state in which frames of a type are heeded, and sends the spoilt ones. */
type Trial = (robot: Robot, type: Type) => Promise<void>;

const unasked: Trial = async ({ link }, type) => {
  for (const frame of spoilt(type)) link.send(frame);
};

/** A frame that is dropped would leave the caller waiting, so a good one follows each. */
const inAnswerTo =
  (request: string, idField: string, ask: (robot: Robot) => Promise<unknown>): Trial =>
  async (robot, type) => {
    for (const [turn, example] of spoilt(type).entries()) {
      // What does not fit the schema is dropped whether or not it was asked for.
      if (!bridgeFrame.safeParse(example).success) {
        robot.link.send(example);
        continue;
      }
      robot.link.on(request, ({ [idField]: id }) => {
        for (const frame of [spoilt(type, id)[turn], frameOf(type, id)]) robot.link.send(frame);
      });
      await ask(robot);
    }
  };

async function expectJobToEnd({ api, path }: Robot) {
  expect((await api.ok(`POST ${path}/commands/drive`)).job.state).toBeOneOf(['failed', 'lost']);
}

const endingAJob = inAnswerTo('invoke', 'job_id', expectJobToEnd);

function describingTheGraph(request: string): Trial {
  const trial = inAnswerTo(request, 'request_id', ({ expectAnswers }) =>
    expectAnswers('POST {}/introspection/refresh', 'GET {}/config/suggestion'),
  );
  return async (robot, type) => {
    robot.link.on('introspect_request', ({ request_id }) => robot.link.send(frameOf('introspect', request_id)));
    robot.link.on('type_request', ({ request_id }) => robot.link.send(frameOf('type_definitions', request_id)));
    await trial(robot, type);
    expect(robot.link.frames(request).length).toBeGreaterThan(1);
  };
}

const TRIALS: Record<Type, Trial> = {
  async hello(robot) {
    for (const hello of spoilt('hello', robot.token)) {
      const link = await dialRaw(robot.url, robot.token, { hello });
      link.send(frameOf('hello', robot.token));
      const answer = await new Promise((resolve) => {
        for (const type of ['config', 'hello_error']) link.on(type, () => resolve('answered'));
        void link.closed.then(resolve);
      });
      // Above all not 1013, which would have the bridge try the same again for ever.
      expect(answer, JSON.stringify(hello)).toBe('answered');
      await link.hangUp();
    }
  },
  pong: unasked,
  config_applied: unasked,
  link_mode: unasked,
  datapoint: unasked,
  datapoint_dropped: unasked,
  async job_update(robot, type) {
    await endingAJob(robot, type);
    for (const frame of spoilt(type)) robot.link.send({ ...frame, origin: 'external', state: 'running' });
  },
  job_lost: endingAJob,
  job_status: endingAJob,
  cancel_result: inAnswerTo('cancel', 'request_id', ({ expectAnswers }) =>
    expectAnswers('POST {}/commands/drive/cancel'),
  ),
  introspect: describingTheGraph('introspect_request'),
  type_definitions: describingTheGraph('type_request'),
  async assets_available({ link, expectAnswers }, type) {
    for (const frame of [frameOf(type), ...spoilt(type)]) {
      link.send(frame);
      await link.settled();
      await expectAnswers('POST {}/assets/sync');
    }
  },
  async asset_progress({ link, api, path }, type) {
    link.send(frameOf('assets_available'));
    const { id } = await api.ok(`POST ${path}/assets/sync`);
    const sync = () => api.ok(`GET ${path}/assets/sync/${id}`);
    // Of the reports that wait to be written only the last is kept, so they go one at a time.
    for (const frame of spoilt(type, id)) {
      link.send(frame);
      await link.settled();
      await sync();
    }
    link.send({ ...frameOf(type, id), state: 'finished' });
    await expect.poll(sync).toMatchObject({ state: 'finished', failed: [{ reference: 'a.stl' }] });
  },
  camera_state: unasked,
  failsafe_watchdog: unasked,
};

export function describeFrames(world: CappedWorld) {
  describe('frames', () => {
    let org: TestOrg;
    beforeAll(async () => {
      org = await world.org();
    });

    test.for(bridgeFrame.options.map(({ shape }) => [shape.type.value, Object.keys(shape)] as const))(
      'whatever a %s holds, the link goes on and the robot can be read',
      async ([type, fields]) => {
        expect(Object.keys(frameOf(type)).toSorted(), 'Its example needs every field.').toEqual(fields.toSorted());
        expect(bridgeFrame.safeParse(frameOf(type)).error).toBeUndefined();
        const robot = await connect(world, org);
        await TRIALS[type](robot, type);
        // Each hello took the robot's place.
        await (type === 'hello' ? robot.expectAnswers('GET {}', 'GET {}/jobs') : robot.expectToGoOn());
      },
    );

    test('whatever a snapshot holds, its bytes are no failure of ours', async () => {
      const { link, expectAnswers, expectToGoOn } = await connect(world, org);
      const header = { type: 'snapshot', slug: 'front', mime: 'image/jpeg', width: 1, height: 1, timestamp_ms: 1 };
      for (const fields of spoilJson(header)) link.socket.send(encodeSnapshot({ ...fields, image: picture() }));
      for (const image of [Buffer.from([0xff, 0xd8, 0xff]), picture().subarray(0, 50), picture(2 ** 20)]) {
        link.socket.send(snapshotOf(image));
        await link.settled();
        await expectAnswers('GET {}/cameras/front/snapshot');
      }
      await expectToGoOn();
    });

    test('what is no frame at all is dropped', async () => {
      const { link, expectToGoOn } = await connect(world, org);
      const texts = ['', '{', 'null', '{"type": {}}', '{"type": "__proto__"}', '['.repeat(10_000) + ']'.repeat(10_000)];
      for (const data of [...texts, Buffer.alloc(0), Buffer.alloc(8), Buffer.alloc(8, 0xff)]) link.socket.send(data);
      await expectToGoOn();
    });

    test.for([
      ['a hello', withFlood({ ...frameOf('hello'), active_jobs: FLOOD })],
      ['a list of empty ids', withFlood({ ...frameOf('job_lost'), job_ids: FLOOD }, '""')],
      ['a value', withFlood({ ...frameOf('datapoint'), value: FLOOD }, '{"name": "a rider"}')],
      ['a text', JSON.stringify({ ...frameOf('datapoint'), value: '\u202e'.repeat(NEARLY_TOO_LARGE / 3) })],
    ])('%s as large as a frame may be costs no more than the cap', async ([, frame]) => {
      const { link, expectAnswers } = await connect(world, org);
      link.socket.send(frame!);
      await Promise.race([link.settled(), link.closed]);
      await expectAnswers('GET {}/datapoints/trip');
    });

    test('a frame past the limit on size ends the link', async () => {
      const { link } = await connect(world, org);
      link.socket.send(Buffer.alloc(2 * 2 ** 20 + 1));
      expect(await link.closed).toBe(1009);
    });
  });
}
