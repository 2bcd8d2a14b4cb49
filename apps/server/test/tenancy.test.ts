import { lockOrg, openDatabase, Prisma } from '@fleetless/db';
import { expect, test } from 'vitest';
import { openWorld, useWorld } from './harness/world.ts';

const world = await useWorld();
const acme = await world.org('Acme');
const globex = await world.org('Globex');
const { inOrg } = world.platform.database;

test("a query that forgets its org returns no other org's rows, though the database user is a superuser", async () => {
  expect(await world.sql('SELECT rolsuper FROM pg_roles WHERE rolname = current_user')).toEqual([{ rolsuper: true }]);

  const seen = await inOrg(globex.id, async (db) => ({
    orgs: await db.org.findMany({ select: { name: true } }),
    users: await db.query`SELECT email FROM users`,
    changed: await db.group.updateMany({ where: { org_id: acme.id }, data: { mcp_enabled: false } }),
  }));

  expect(seen).toEqual({ orgs: [{ name: 'Globex' }], users: [{ email: globex.owner.email }], changed: { count: 0 } });
});

test("a row cannot be written into another org, nor refer to another org's", async () => {
  const before = await world.rows();
  await expect(
    inOrg(globex.id, (db) => db.group.create({ data: { org_id: acme.id, name: 'Planted' } })),
  ).rejects.toThrow(/row-level security/);
  await expect(
    inOrg(globex.id, (db) => db.app.create({ data: { group_id: acme.groupId, name: 'Planted' } })),
  ).rejects.toThrow(/foreign key/i);
  expect(await world.rows()).toEqual(before);
});

test('every foreign key between tenant tables includes the org', async () => {
  const keys = await world.sql(`
    SELECT conname, pg_get_constraintdef(oid) AS definition FROM pg_constraint
    WHERE contype = 'f' AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = conrelid AND attname = 'org_id')
      AND (confrelid = 'orgs'::regclass OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = confrelid AND attname = 'org_id'))`);
  expect(keys.length).toBeGreaterThan(15);
  expect(keys.filter(({ definition }) => !definition.startsWith('FOREIGN KEY (org_id'))).toEqual([]);
});

test('a tenant cannot name a partition, nor change the audit records', async () => {
  await (await acme.owner.mcp()).call('console_groups_list');
  const [{ name }] = await world.sql(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'partitions' AND tablename LIKE 'calls%'`,
  );

  for (const statement of [
    `SELECT FROM partitions.${name}`,
    'DELETE FROM audit_events',
    `UPDATE audit_events SET action = 'x'`,
    'DELETE FROM calls',
    'SELECT FROM platform_secrets',
  ]) {
    await expect(
      inOrg(acme.id, (db) => db.query`${Prisma.raw(statement)}`),
      statement,
    ).rejects.toThrow(/permission denied/);
  }
});

test("a tenant's query starts no parallel workers, however cheap the planner thinks them", async () => {
  const [asTenant, asOwner] = await inOrg(acme.id, async (db) => {
    const plan = async () => JSON.stringify(await db.query`EXPLAIN SELECT count(*) FROM jobs`);
    await db.query`
      SELECT set_config(name, '0', true)
      FROM unnest(ARRAY['parallel_setup_cost', 'parallel_tuple_cost', 'min_parallel_table_scan_size', 'min_parallel_index_scan_size', 'enable_indexscan', 'enable_bitmapscan']) AS name`;
    return [await plan(), await db.query`SET LOCAL ROLE NONE`.then(plan)];
  });
  expect(asOwner).toContain('Gather');
  expect(asTenant).not.toContain('Gather');
});

test("one org's pile of console writes leaves the other orgs their connections", async () => {
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const pile = await inOrg(acme.id, async (db) => {
    await lockOrg(db);
    const writes = Array.from({ length: 30 }, (_, n) => acme.api.ok('POST /api/org/groups', { name: `Pile ${n}` }));
    await expect.poll(() => world.sql(waiting)).not.toEqual([]);

    await globex.api.ok('POST /api/org/groups', { name: 'Unhindered' });
    expect(await world.sql(waiting)).toHaveLength(1);
    return writes;
  });
  expect(await Promise.all(pile)).toHaveLength(30);
});

test('a tenant table without a policy stops the start', async () => {
  await using other = await openWorld();
  await other.sql('CREATE TABLE notes (org_id uuid, note text)');
  await expect(openDatabase(other.settings.databaseUrl, () => undefined)).rejects.toThrow(
    /row-level security does not hold for notes/,
  );
});

test('a wrong secret stops the start', async () => {
  await expect(world.replica({ FLEETLESS_SECRET: 'another secret, of a sufficient length' })).rejects.toThrow(
    /FLEETLESS_SECRET/,
  );
});
