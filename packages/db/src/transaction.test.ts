import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { databaseFailureOf, openDatabase, Prisma } from './index.ts';
import { createTestDatabase } from './testing/index.ts';

const made = await createTestDatabase();
const database = await openDatabase(made.url, () => undefined);
afterAll(() => database.close().then(() => made.drop()));

async function newOrg() {
  const id = randomUUID();
  await database.inOrg(id, (db) => db.org.create({ data: { id, name: 'Acme' } }));
  return { id, name: () => database.inOrg(id, async (db) => (await db.org.findFirstOrThrow()).name) };
}

const rename = Prisma.sql`UPDATE orgs SET name = 'Renamed'`;
const duplicate = Prisma.sql`INSERT INTO orgs (id, name) SELECT id, name FROM orgs`;

test('models and statements share one transaction, in the order in which they were made', async () => {
  const org = await newOrg();
  const failure = database.inOrg(org.id, async (db) => {
    db.send(rename);
    await db.group.create({ data: { name: (await db.org.findFirstOrThrow()).name } });
    throw new Error(JSON.stringify(await db.query`SELECT name FROM groups`));
  });

  await expect(failure).rejects.toThrow('[{"name":"Renamed"}]');
  expect(await org.name()).toBe('Acme');
  expect(await database.inOrg(org.id, (db) => db.group.count())).toBe(0);
});

test.each([
  ['nothing', async () => undefined],
  ['a statement', (db) => db.query`SELECT 1`],
  ['a model', (db) => db.org.count()],
])('a sent statement that fails undoes the transaction with its own error, when %s follows', async (_, next) => {
  const org = await newOrg();
  const failure = await database
    .inOrg(org.id, async (db) => {
      db.send(rename);
      db.send(duplicate);
      await next(db);
    })
    .catch(databaseFailureOf);

  expect(failure).toBe('duplicate');
  expect(await org.name()).toBe('Acme');
});

test('a sent statement that never leaves undoes the transaction', async () => {
  const org = await newOrg();
  const failure = database.inOrg(org.id, async (db) => {
    db.send(rename);
    db.send(Prisma.sql`SELECT ${{ unsendable: 1n }}::json`);
  });

  await expect(failure).rejects.toThrow(/BigInt/);
  expect(await org.name()).toBe('Acme');
});

test('a failure that the work swallows is not taken for a commit', async () => {
  const org = await newOrg();
  const swallowed = database.inOrg(org.id, (db) => db.query`${duplicate}`.catch(() => undefined));
  await expect(swallowed).rejects.toThrow('A statement of this transaction has failed.');
});

test("a transaction that has ended cannot reach its connection, which is by then another org's", async () => {
  const [acme, globex] = [await newOrg(), await newOrg()];
  const kept = await database.inOrg(acme.id, async (db) => db);

  await database.inOrg(globex.id, async () => {
    await expect(kept.query`SELECT name FROM orgs`).rejects.toThrow('has ended');
    await expect(kept.org.findMany()).rejects.toThrow(/has ended|closed/);
    expect(() => kept.send(rename)).toThrow('has ended');
  });
  expect(await globex.name()).toBe('Acme');
});

test('many orgs at once each see their own row, though Prisma merges look-ups that arrive together', async () => {
  const ids = await Promise.all(Array.from({ length: 30 }, async () => (await newOrg()).id));
  const seenBy = (viewer: string) =>
    database.inOrg(viewer, async (db) => {
      const found = await Promise.all(ids.map((id) => db.org.findUnique({ where: { id } })));
      return found.flatMap((org) => org?.id ?? []);
    });

  expect(await Promise.all(ids.map(seenBy))).toEqual(ids.map((id) => [id]));
});

test('outside its transaction a connection sees no org at all', async () => {
  const org = await newOrg();
  const seen = await database.inOrg(org.id, async (db) => {
    await db.query`COMMIT`;
    return db.org.count();
  });
  expect(seen).toBe(0);
});

test('a transaction takes its role even on a connection that has lost it, as behind a pooler', async () => {
  const [org] = [await newOrg(), await newOrg()];
  await using alone = new AsyncDisposableStack();
  const { inOrg } = alone.adopt(await openDatabase(made.url, () => undefined), (opened) => opened.close());
  await inOrg(org.id, (db) => db.query`RESET ROLE`);
  expect(await inOrg(org.id, (db) => db.org.count())).toBe(1);
});

test('a time is the same through a model and a statement, though the database is not in UTC', async () => {
  const [org, noon] = [await newOrg(), new Date('2027-01-08T12:00:00Z')];
  const seen = await database.inOrg(org.id, async (db) => {
    await db.org.updateMany({ data: { created_at: noon } });
    return db.query`SELECT created_at, reset_val AS zone FROM orgs, pg_settings WHERE pg_settings.name = 'TimeZone'`;
  });
  expect(seen).toEqual([{ created_at: noon, zone: 'America/St_Johns' }]);
});
