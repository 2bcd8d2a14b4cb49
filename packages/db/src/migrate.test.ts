import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from './migrate.ts';
import { createTestDatabase } from './testing/index.ts';
import { diffToSchema } from './testing/schema-diff.ts';

const FIRST = { '1_notes/migration.sql': "CREATE TABLE notes (body text); INSERT INTO notes VALUES ('a; b')" };
const SECOND = { '2_more/migration.sql': "INSERT INTO notes VALUES ('second')" };

async function emptyDatabase() {
  const { url, drop } = await createTestDatabase({ migrated: false });
  const pool = new pg.Pool({ connectionString: url }).on('error', () => undefined);
  onTestFinished(() => pool.end().then(drop));
  const column = async (text: string) => (await pool.query({ text, rowMode: 'array' })).rows.flat();
  return {
    url,
    pool,
    notes: () => column('SELECT body FROM notes'),
    history: () => column('SELECT migration_name FROM _prisma_migrations ORDER BY 1'),
  };
}

async function folderOf(files: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), 'fleetless-migrations-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(join(folder, path, '..'), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

test('replicas that start together apply each migration once, in order', async () => {
  const { pool, notes } = await emptyDatabase();
  const folder = await folderOf({ ...SECOND, ...FIRST });

  await Promise.all([migrate(pool, folder), migrate(pool, folder), migrate(pool, folder)]);

  expect(await notes()).toEqual(['a; b', 'second']);
});

test('tables go in the public schema, also when the user has a schema of their own', async () => {
  const { pool } = await emptyDatabase();
  await pool.query('CREATE SCHEMA AUTHORIZATION CURRENT_USER');

  await migrate(pool, await folderOf(FIRST));

  expect((await pool.query('SELECT body FROM public.notes')).rows).toEqual([{ body: 'a; b' }]);
});

test.each([
  ['is from a newer release', { '0_other/migration.sql': 'SELECT' }, /newer release.*1_notes/],
  ['had a migration that has since changed', { '1_notes/migration.sql': 'SELECT' }, /1_notes has changed/],
])('a database that %s is refused untouched', async (_, ours, message) => {
  const { pool, notes, history } = await emptyDatabase();
  await migrate(pool, await folderOf(FIRST));

  await expect(migrate(pool, await folderOf({ ...ours, ...SECOND }))).rejects.toThrow(message);

  expect(await notes()).toEqual(['a; b']);
  expect(await history()).toEqual(['1_notes']);
});

test('a migration that fails leaves nothing of itself, and can be corrected', async () => {
  const { pool, notes } = await emptyDatabase();
  const broken = { '2_more/migration.sql': "INSERT INTO notes VALUES ('half'); SELECT 1 / 0" };

  await expect(migrate(pool, await folderOf({ ...FIRST, ...broken }))).rejects.toThrow(/2_more.*division by zero/);
  await migrate(pool, await folderOf({ ...FIRST, ...SECOND }));

  expect(await notes()).toEqual(['a; b', 'second']);
});

test('drift is what the schema has and the database lacks, whatever SQL was added by hand', async () => {
  const { url, pool } = await emptyDatabase();
  const schema = await folderOf({
    'main.prisma': 'datasource db {\n provider = "postgresql"\n}',
    'sample.prisma': 'model samples {\n at DateTime @id @db.Timestamptz\n value Float\n}',
  });
  await pool.query(`
    CREATE TABLE samples (at timestamptz PRIMARY KEY CHECK (at > 'epoch')) PARTITION BY RANGE (at);
    CREATE SCHEMA partitions;
    CREATE TABLE partitions.samples_rest PARTITION OF samples DEFAULT;
    ALTER TABLE samples ENABLE ROW LEVEL SECURITY;
    CREATE POLICY nobody ON samples USING (false)`);

  const missing = await diffToSchema(url, schema);
  expect(missing).toMatch(/ALTER TABLE "samples" ADD COLUMN\s+"value"/);

  await pool.query(missing ?? '');
  expect(await diffToSchema(url, schema)).toBeUndefined();
});
