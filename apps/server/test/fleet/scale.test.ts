import { hashSecret } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { rawRobot } from '../harness/raw-robot.ts';
import { useWorld } from '../harness/world.ts';
import { CONFIG, eventually } from './scene.ts';

const world = await useWorld();
const DAY = 86_400_000;

test('which of 1,000 robots are under 30 % is one call, online or not', { timeout: 120_000 }, async () => {
  const org = await world.org();
  const ai = await org.owner.mcp();
  const model = await org.robot('model', CONFIG);
  const tokens = Array.from({ length: 1000 }, (_, index) => `frt_${index}`);
  await world.sql(
    `WITH made AS (
       INSERT INTO robots (id, org_id, name, token_hash, published_version, published_digest)
       SELECT gen_random_uuid(), org_id, 'copy', hash, 1, published_digest FROM robots, unnest($2::text[]) AS hash
       WHERE id = $1 RETURNING id)
     INSERT INTO config_versions (org_id, robot_id, version, source, document, digest, published_by)
     SELECT org_id, made.id, 1, source, document, digest, published_by FROM config_versions, made WHERE robot_id = $1`,
    [model.id, tokens.map(hashSecret)],
  );

  const robots = [];
  for (let start = 0; start < tokens.length; start += 250) {
    robots.push(...(await Promise.all(tokens.slice(start, start + 250).map((token) => rawRobot(world.url, token)))));
  }
  await Promise.all(robots.map((robot, index) => robot.sample('battery', index % 100)));
  await Promise.all(robots.slice(0, 100).map((robot) => robot.hangUp()));

  const where = { slug: 'battery', op: 'lt', value: 30 };
  await eventually(async () => (await ai.ok('robots_list', { where, online: false })).total).toBe(30);
  const first = await ai.ok('robots_list', { where, limit: 200 });
  const second = await ai.ok('robots_list', { where, limit: 200, cursor: first.next_cursor });
  const found = [...first.robots, ...second.robots];
  expect([first.total, new Set(found.map(({ id }) => id)).size, second.next_cursor]).toEqual([300, 300, null]);
  expect(found.every(({ values }) => values.battery.value < 30 && values.battery.unit === '%')).toBe(true);
  await Promise.all(robots.map((robot) => robot.hangUp()));
});

test('the database aggregates a million samples, and retention drops them', { timeout: 180_000 }, async () => {
  const org = await world.org();
  const ai = await org.owner.mcp();
  const { id } = await org.robot('old', CONFIG);
  const day = new Date(Math.floor(Date.now() / DAY - 2) * DAY);
  await world.sql(`SELECT add_partition('samples', $1)`, [day]);
  await world.sql(
    `INSERT INTO samples (org_id, robot_id, slug, at, value)
     SELECT $1, $2, 'battery', $3::timestamptz + n * interval '72 ms', to_jsonb(n % 100) FROM generate_series(0, 999999) n`,
    [org.id, id, day],
  );

  const range = { robot_id: id, slug: 'battery', from: 'now-7d' };
  const { buckets, truncated } = await ai.ok('datapoint_history', { ...range, window: '1h', agg: 'avg' });
  expect([buckets.length, truncated]).toEqual([20, false]);
  expect(buckets[0]).toEqual({ at: day.toISOString(), value: 49.5, count: 50_000 });
  const raw = await ai.ok('datapoint_history', range);
  expect([raw.samples.length, raw.samples[499].value, raw.truncated]).toEqual([500, 99, true]);

  world.clock.advance(30 * DAY);
  await world.platform.schedule.tick();
  expect(await world.sql('SELECT FROM samples WHERE robot_id = $1 LIMIT 1', [id])).toEqual([]);
});
