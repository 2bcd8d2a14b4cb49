import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startNats } from '../harness/nats.ts';
import { dialRaw, rawRobot } from '../harness/raw-robot.ts';
import { freePort, openWorld } from '../harness/world.ts';
import { CONFIG, connected, eventually, picture, snapshotOf } from './scene.ts';

async function clusterOn(natsUrl: string, stack: AsyncDisposableStack) {
  const storePort = await freePort();
  // A cluster must name an asset store, which nothing here uses.
  const store = createServer((_request, response) => response.end()).listen(storePort, '127.0.0.1');
  stack.defer(() => void store.close());
  const world = await openWorld({
    env: {
      NATS_URL: natsUrl,
      S3_URL: `http://127.0.0.1:${storePort}/assets`,
      AWS_ACCESS_KEY_ID: 'test',
      AWS_SECRET_ACCESS_KEY: 'test',
    },
  });
  return stack.use(world);
}

test('any replica answers for a robot that another holds, and says unavailable while NATS is away', async (context) => {
  await using stack = new AsyncDisposableStack();
  const nats = stack.use(await startNats(context));
  const world = await clusterOn(nats.url, stack);
  const holder = await world.replica();
  const org = await world.org();
  const ai = await org.owner.mcp();
  const robot = await connected(org, holder.url);
  const battery = () => ai.call('datapoint_read', { robot_id: robot.id, slug: 'battery' });

  // Both are larger than a NATS message.
  const text = 'x'.repeat(2_000_000);
  robot.socket.send(snapshotOf(picture(1_500_000)));
  await robot.sample('scan', text);
  await robot.sample('battery', 10);
  expect((await org.api.ok(`GET /api/robots/${robot.id}/datapoints/scan`)).value === text).toBe(true);
  expect((await ai.call('camera_snapshot', { robot_id: robot.id, slug: 'front' })).content[1].type).toBe('image');
  expect(await ai.ok('robots_list', { where: { slug: 'battery', op: 'lt', value: 30 } })).toMatchObject({
    robots: [{ online: true, alerts: [{ name: 'low' }] }],
  });
  await robot.publish(`${CONFIG}# again\n`.replace('fps: 5', 'fps: 6'));
  await robot.apply(1);

  // A replica that leaves between being counted and being asked holds no robots, and fails nobody's list.
  const { replicas } = world.platform.database.crossTenant;
  const counted = [...(await replicas.living()), 7];
  const living = vi.spyOn(replicas, 'living').mockResolvedValueOnce(counted);
  expect((await ai.call('robots_list')).error).toBeUndefined();
  living.mockRestore();

  await nats.stop();
  expect((await battery()).error?.code).toBe('unavailable');
  expect((await ai.call('robots_list')).error?.code).toBe('unavailable');
  // The older socket cannot be closed, so a newer one must wait.
  expect(await (await dialRaw(world.url, robot.token)).closed).toBe(1013);

  await nats.start();
  await eventually(async () => (await battery()).data).toMatchObject({ value: 10, online: true });
  const moved = await rawRobot(world.url, robot.token);
  expect(await robot.closed).toBe(4000);
  await moved.sample('battery', 11);
  const there = await org.owner.mcp({ url: holder.url });
  expect((await there.ok('datapoint_read', { robot_id: robot.id, slug: 'battery' })).value).toBe(11);

  await moved.hangUp();
  await eventually(() => there.ok('datapoint_read', { robot_id: robot.id, slug: 'battery' })).toMatchObject({
    value: 11,
    online: false,
  });
}, 90_000);

test('a small max_payload is kept to, and a publish that NATS forbids is logged', async (context) => {
  await using stack = new AsyncDisposableStack();
  const config = join(stack.use(await mkdtempDisposable(join(tmpdir(), 'nats-'))).path, 'nats.conf');
  const user = '{ user: server, password: test, permissions: { publish: { deny: "fleetless.*.topic.closed" } } }';
  await writeFile(config, `max_payload: 2048\nauthorization { users: [${user}] }`);
  const nats = stack.use(await startNats(context, '-c', config));
  const world = await clusterOn(nats.url.replace('//', '//server:test@'), stack);
  const [here, there] = [world.platform.cluster, (await world.replica()).platform.cluster];

  there.handle('echo', (text: string) => text);
  const echo = here.handle('echo', (text: string) => text);
  const text = 'x'.repeat(50_000);
  await eventually(() => echo(there.self, text)).toBe(text);

  here.topic('closed').publish(null);
  await expect.poll(() => world.logs.join(), { timeout: 15_000 }).toContain('Permissions Violation for Publish');
});
