import { MINUTE_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { useWorld } from './harness/world.ts';

const world = await useWorld();

const NONE = { running: 0, unknown: 0, succeeded: 0, failed: 0, cancelled: 0, lost: 0 };

test("an org's counts follow its jobs as they change and go, and folding the tallies keeps them", async () => {
  const [org, other] = [await world.org(), await world.org()];
  const [cart, rover] = [await org.robot('cart'), await org.robot('rover')];
  const counts = async (query = '') => (await org.api.ok(`GET /api/org/jobs${query}`)).counts;
  const add = (robotId: string, slug: string, state: string) =>
    world.sql(
      `INSERT INTO jobs (id, org_id, robot_id, slug, state, params, started_by, started_at, changed_at, ended_at)
       VALUES (gen_random_uuid(), $1, $2, $3, $4, '{}', 'operator', $5, $5, $5)`,
      [org.id, robotId, slug, state, new Date(world.clock.now())],
    );
  for (let count = 0; count < 110; count++) await add(cart.id, 'beep', 'succeeded');
  await add(rover.id, 'dock', 'lost');
  await add(rover.id, 'beep', 'cancelled');
  await world.sql(`UPDATE jobs SET state = 'failed' WHERE state = 'lost'`);

  const all = { ...NONE, succeeded: 110, failed: 1, cancelled: 1 };
  expect(await counts()).toEqual(all);
  expect(await counts('?slug=dock')).toEqual({ ...NONE, failed: 1 });
  expect(await counts(`?robot_id=${rover.id}`)).toEqual({ ...NONE, failed: 1, cancelled: 1 });
  expect((await other.api.ok('GET /api/org/jobs')).counts).toEqual(NONE);

  world.clock.advance(MINUTE_MS);
  await world.platform.schedule.tick();
  expect(await world.sql('SELECT FROM job_tallies')).toHaveLength(3);
  expect(await counts()).toEqual(all);

  await org.api.ok(`DELETE /api/robots/${cart.id}`);
  expect(await counts()).toEqual({ ...all, succeeded: 0 });
  await org.api.ok('DELETE /api/org');
  expect(await world.sql('SELECT FROM job_tallies')).toEqual([]);
});
