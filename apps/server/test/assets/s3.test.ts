import { randomBytes } from 'node:crypto';
import { DAY_MS, HOUR_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { startS3 } from '../harness/s3.ts';
import { openWorld } from '../harness/world.ts';
import { filenamesIn, filesOnDisk, robotWithFiles, textAt, urdfNaming } from './files.ts';

test('with S3_URL, assets are stored in the bucket, served from it and collected there', async (context) => {
  await using s3 = await startS3(context);
  await using world = await openWorld({ env: s3.env });
  const org = await world.org();
  const mesh = randomBytes(6_000_000);
  const robot = await robotWithFiles(world, org, { 'r.urdf': urdfNaming('a.stl'), 'empty.bin': '' });
  const key = `${org.id}/${(await robot.add('a.stl', mesh)).sha256}`;
  expect(await s3.has(key)).toBe(true);
  expect(await filesOnDisk(world)).toEqual([]);

  const [link = ''] = filenamesIn(await textAt(await robot.linkTo('r.urdf')));
  expect(mesh.equals(await (await fetch(link)).bytes())).toBe(true);
  const part = await fetch(link, { headers: { range: 'bytes=5000000-5000009' } });
  expect(Buffer.from(await part.bytes())).toEqual(mesh.subarray(5_000_000, 5_000_010));
  expect(await textAt(await robot.linkTo('empty.bin'))).toBe('');

  await org.api.ok(`DELETE ${robot.path}/assets/${robot.ids['a.stl']}`);
  await world.platform.schedule.tick();
  world.clock.advance(DAY_MS + HOUR_MS);
  await world.platform.schedule.tick();
  expect(await s3.has(key)).toBe(false);

  await s3.stop();
  expect((await robot.upload('b.stl', 'solid')).body.code).toBe('unavailable');
  expect((await fetch(await robot.linkTo('r.urdf'))).status).toBe(503);
  expect(await filesOnDisk(world)).toEqual([]);
  expect((await org.api.ok(`GET ${robot.path}/assets`)).assets).toHaveLength(2);
}, 120_000);
