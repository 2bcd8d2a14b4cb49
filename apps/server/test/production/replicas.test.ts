import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createTestDatabase } from '@fleetless/db/testing';
import { simulate, startBridge } from 'fleetless-bridge';
import { beforeAll, expect, test } from 'vitest';
import { mcpClient, restClient } from '../harness/clients.ts';
import { freePort } from '../harness/world.ts';
import { runCommand, startServerProcess } from './command.ts';
import { startInstallation } from './installation.ts';
import { connectAs, doMainJob, MESH, openConsole, uploadMesh } from './main-job.ts';

// These take a minute, so they run when CI is set. They share one installation, and the last kills half of it.
const SLOW = Boolean(process.env.CI);
let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => {
  site = await openSite();
  return site[Symbol.asyncDispose];
}, 240_000);

/** The rover is on the first replica and the cart on the second. Each dials the other when its own is gone. */
async function openSite() {
  await using opening = new AsyncDisposableStack();
  // Under CI a missing peer throws, so nothing is skipped.
  const installation = opening.use(await startInstallation({ skip: expect.unreachable }));
  const { url, replicas, robots } = installation;
  const [rover, cart] = [simulate('rover', { timeScale: 5 }), simulate('cart')];

  for (const [index, driver] of [rover, cart].entries()) {
    const [own, other] = index === 0 ? replicas : replicas.toReversed();
    const relay = opening.use(await failOver(own!.port, other!.port));
    const bridge = startBridge({
      url: relay.url,
      token: robots[index]!.token,
      driver,
      backoffMs: { min: 50, max: 300 },
    });
    opening.defer(() => bridge.stop());
    await bridge.ready;
  }
  const operator = await connectAs(url, 'operator@acme.example');
  const opened = opening.move();
  return {
    ...installation,
    rover,
    operator,
    direct: replicas.map((replica) => mcpClient(replica.url, operator.token)),
    battery: { robot_id: operator.robot_id, slug: 'battery' },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}

async function failOver(...ports: string[]) {
  const relay = createServer((robot) => {
    const server = connect(Number(ports[0]), '127.0.0.1');
    server.on('error', () => ports.push(ports.shift()!)).on('close', () => robot.destroy());
    robot
      .on('error', () => server.destroy())
      .pipe(server)
      .pipe(robot);
  });
  const port = await freePort();
  await once(relay.listen(port, '127.0.0.1'), 'listening');
  return { url: `ws://127.0.0.1:${port}/bridge`, [Symbol.dispose]: () => void relay.close() };
}

const outcome = async (answer: Promise<{ error?: { code: string } }>) => (await answer).error?.code ?? 'ok';

test.runIf(SLOW)('the whole main job works with requests alternating between the replicas', async () => {
  const { url, operator, direct } = site;
  await doMainJob(operator);

  const fetchMesh = await uploadMesh(url, operator);
  for (const { ok, call } of direct) {
    const charged = await ok('robots_list', { where: { slug: 'battery', op: 'gt', value: 0 }, online: true });
    expect(charged.robots).toMatchObject([{ name: 'rover' }, { name: 'cart' }]);
    const { content } = await call('camera_snapshot', { robot_id: operator.robot_id, slug: 'camera' });
    expect(content).toContainEqual(expect.objectContaining({ type: 'image' }));
    expect(await fetchMesh()).toBe(MESH);
    // One request more, so that the other replica serves the next link.
    await fetch(`${url}/healthz`);
  }
  expect((await operator.refresh()).status).toBe(200);
});

test.runIf(SLOW)(
  'access withdrawn through one replica is refused by the other, 1,000 times in 1,000, under load',
  async () => {
    const { url, replicas, direct, battery } = site;
    const viewer = await connectAs(url, 'viewer@acme.example');
    const { credentials, ok } = (await openConsole(url)).api;
    const { users } = await ok('GET /api/org/users');
    const user = `PATCH /api/org/users/${users.find(({ email }: { email: string }) => email.startsWith('viewer')).id}`;
    const sides = replicas.map((one) => ({
      api: restClient(one.url, credentials),
      ...mcpClient(one.url, viewer.token),
    }));

    // The load has the same token too, so a call that joined a query already sent would be let in.
    const done = new AbortController();
    const load = [...sides, ...direct].map(async ({ call }) => {
      while (!done.signal.aborted) await call('datapoint_read', battery);
    });
    const outcomes: string[] = [];
    try {
      for (let round = 0; round < 1000; round++) {
        const [writer, reader] = round % 2 ? sides : sides.toReversed();
        for (const mcp_access of ['denied', 'default']) {
          await writer!.api.ok(user, { mcp_access });
          outcomes.push(`${mcp_access}: ${await outcome(reader!.call('datapoint_read', battery))}`);
        }
      }
    } finally {
      done.abort();
      await Promise.all(load);
    }
    expect(new Set(outcomes)).toEqual(new Set(['denied: mcp_access_denied', 'default: ok']));
  },
  300_000,
);

test.runIf(SLOW)(
  'without NATS only the calls that need the other replica are unavailable, and they recover',
  async () => {
    const { nats, direct, battery } = site;
    const outcomes = () => Promise.all(direct.map(({ call }) => outcome(call('datapoint_read', battery))));

    await nats.stop();
    try {
      expect(await outcomes()).toEqual(['ok', 'unavailable']);
    } finally {
      await nats.start();
    }
    await expect.poll(outcomes).toEqual(['ok', 'ok']);
  },
);

test.runIf(SLOW).for(['stopped', 'frozen'] as const)(
  'with PostgreSQL %s, calls are unavailable, nobody is let in or signed out, and all recovers',
  async (how) => {
    const { url, replicas, postgres, direct, battery } = site;
    const { api } = await openConsole(url);
    const connected = await connectAs(url, 'operator@acme.example');
    const statuses = async () =>
      (
        await Promise.all([
          ...replicas.map((replica) => fetch(`${replica.url}/readyz`)),
          connected.post('ping'),
          api.call('GET /api/org/users'),
          connected.refresh(),
          mcpClient(url, 'no-token-of-ours').post('ping'),
        ])
      ).map(({ status }) => status);
    const outcomes = () => Promise.all(direct.map(({ call }) => outcome(call('datapoint_read', battery))));

    {
      await using _away = await postgres[how]();
      expect(await Promise.all([statuses(), outcomes()])).toEqual([Array(6).fill(503), ['unavailable', 'unavailable']]);
      expect((await fetch(`${url}/healthz`)).status).toBe(200);
    }

    await expect.poll(outcomes).toEqual(['ok', 'ok']);
    expect(await statuses()).toEqual([200, 200, 200, 200, 200, 401]);
    await expect.poll(() => connected.ok('robots_list', { online: true })).toMatchObject({ total: 2 });
  },
);

test.runIf(SLOW)(
  'a backup of PostgreSQL and S3 serves the same token and assets from one machine’s files',
  async () => {
    const { variables, folder, operator } = site;
    const file = join(folder, 'backup.tar');
    const { assets } = await operator.ok('assets_list', { robot_id: operator.robot_id });
    expect(await runCommand(['backup', file], { ...variables, FLEETLESS_DATA_DIR: folder })).toMatchObject({ code: 0 });

    await using stack = new AsyncDisposableStack();
    const empty = stack.adopt(await createTestDatabase({ migrated: false }), (made) => made.drop());
    const { FLEETLESS_SECRET } = variables;
    const elsewhere = { FLEETLESS_SECRET, DATABASE_URL: empty.url, FLEETLESS_DATA_DIR: join(folder, 'elsewhere') };
    expect(await runCommand(['restore', file], elsewhere)).toMatchObject({ code: 0 });

    const { url } = stack.use(await startServerProcess('serve', elsewhere));
    const link = await mcpClient(url, operator.token).ok('asset_get', {
      robot_id: operator.robot_id,
      asset_id: assets.find(({ name }: { name: string }) => name === 'wheel.stl').id,
    });
    expect(await (await fetch(link.url)).text()).toBe(MESH);
  },
);

test.runIf(SLOW)(
  'when its replica is killed mid-job, the robot reconnects to the other and the job ends, having run once',
  async () => {
    const {
      replicas,
      direct,
      rover,
      operator: { robot_id },
    } = site;
    const { ok } = direct[1]!;
    const before = rover.received.length;
    const params = { target_x: -9, target_y: 9, speed: 0.5 };
    const { job } = await ok('action_start', { robot_id, slug: 'drive_to', params, patience_ms: 1000 });
    expect(job.state).toBe('running');

    await replicas[0].kill();

    expect((await ok('job_get', { robot_id, job_id: job.id, wait_ms: 30_000 })).job.state).toBe('succeeded');
    await expect
      .poll(() => ok('datapoint_read', { robot_id, slug: 'pose' }))
      .toMatchObject({ value: { x: expect.closeTo(-9, 1) } });
    expect(rover.received.slice(before)).toMatchObject([{ kind: 'goal' }]);
  },
);
