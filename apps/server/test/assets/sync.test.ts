import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { MINUTE_MS } from '@fleetless/platform/runtime';
import { expect, onTestFinished, test } from 'vitest';
import type { Json } from '../harness/clients.ts';
import { rawRobot } from '../harness/raw-robot.ts';
import { useWorld } from '../harness/world.ts';
import { robotWithFiles, uploadHeaders, urdfNaming } from './files.ts';

const world = await useWorld();
const org = await world.org();

async function syncing() {
  const robot = await robotWithFiles(world, org);
  const link = await rawRobot(world.url, robot.token);
  link.send({ type: 'assets_available', urdf: true, meshes: ['package://p/a.stl'] });
  await org.api.ok(`POST ${robot.path}/assets/sync`);
  const { sync_id, token, upload_url, meshes } = await link.frame('asset_request');
  async function send(name: string, body = 'solid', syncId = sync_id) {
    const headers = { ...uploadHeaders(name), authorization: `Bearer ${token}`, 'x-fleetless-sync-id': syncId };
    return (await fetch(upload_url, { method: 'POST', headers, body })).status;
  }
  const status = () => org.api.ok(`GET ${robot.path}/assets/sync/${sync_id}`);
  return { robot, link, sync_id, meshes, send, status };
}

test('a sync reports what was stored, not what the bridge claims, and each failure with its reason', async () => {
  const { link, sync_id, meshes, send, status } = await syncing();
  expect(meshes).toEqual(['package://p/a.stl']);
  expect([await send('r.urdf', urdfNaming('a.stl')), await send('a.stl'), await send('a.stl')]).toEqual([
    200, 200, 200,
  ]);
  expect(await send('../../secret')).toBe(400);
  const failed = [{ reference: 'b.stl', kind: 'unresolvable', details: null }];
  link.send({ type: 'asset_progress', sync_id, done: 9, total: 9, failed, state: 'finished' });

  await expect.poll(status).toMatchObject({
    state: 'finished',
    stored: 2,
    failed: [
      { reference: 'b.stl', reason: expect.stringContaining('did not find it') },
      { reference: '../../secret', reason: expect.stringContaining('must name a file') },
    ],
  });
  expect(await send('late.stl')).toBe(401);
});

test("an upload token opens no other sync, and ends with the robot's token or after ten silent minutes", async () => {
  const [one, other] = [await syncing(), await syncing()];
  expect(await one.send('a.stl', 'solid', other.sync_id)).toBe(401);
  await org.api.ok(`POST ${one.robot.path}/token/rotate`);
  expect(await one.send('a.stl')).toBe(401);
  await other.link.hangUp();
  world.clock.advance(11 * MINUTE_MS);
  expect([await other.send('a.stl'), (await other.status()).state]).toEqual([401, 'interrupted']);
  expect(await world.sql('SELECT FROM assets WHERE robot_id = ANY ($1)', [[one.robot.id, other.robot.id]])).toEqual([]);
});

test('an offline robot gets no sync', async () => {
  const { path } = await robotWithFiles(world, org);
  const before = await world.rows(['robot_links']);
  expect((await org.api.call(`POST ${path}/assets/sync`)).body.code).toBe('robot_offline');
  expect(await world.rows(['robot_links'])).toEqual(before);
});

test('a file of 250 MB goes up and comes down whole, without being held in memory', async () => {
  const robot = await robotWithFiles(world, org);
  const start = process.memoryUsage.rss();
  let peak = start;
  const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 10);
  onTestFinished(() => clearInterval(watch));

  const headers = { ...org.api.credentials, ...uploadHeaders('large.dae') };
  const upload = request(`${world.url}${robot.path}/assets`, { method: 'POST', headers });
  const answered = once(upload, 'response');
  await pipeline(Array(250).fill(Buffer.alloc(1_000_000, '0.5 ')), upload);
  const asset: Json = JSON.parse(Buffer.concat(await (await answered)[0].toArray()).toString());

  const { url } = await org.api.ok(`GET ${robot.path}/assets/${asset.id}/link`);
  const hash = createHash('sha256');
  for await (const chunk of (await once(request(url).end(), 'response'))[0]) hash.update(chunk);
  expect(asset).toMatchObject({ size_bytes: 250_000_000, sha256: hash.digest('hex') });
  // What is left is garbage that awaits collection, the client's among it.
  expect(peak - start).toBeLessThan(150_000_000);
});
