import { expect, test } from 'vitest';
import { ACCOUNTS } from '../src/demo/orgs.ts';
import { seedDemo } from '../src/demo/seed.ts';
import { useWorld } from './harness/world.ts';

const world = await useWorld();

test("each of the demo's accounts has its audit event", async () => {
  await seedDemo(world.platform, 'the password of the demo');
  const events = await world.sql(
    `SELECT target_name FROM audit_events WHERE action = 'user.create' ORDER BY target_name COLLATE "C"`,
  );
  expect(events.map(({ target_name }) => target_name)).toEqual(Object.keys(ACCOUNTS).toSorted());
});
