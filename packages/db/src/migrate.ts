import { createHash, randomUUID } from 'node:crypto';
import { glob, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type pg from 'pg';

export const MIGRATIONS_FOLDER = join(import.meta.dirname, '../../../prisma/migrations');

// The lock and the table are Prisma's own, so that its tools can work on the same database.
const LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export interface Applied {
  name: string;
  checksum: string;
  finished: boolean;
}

interface Migration {
  name: string;
  checksum: string;
  sql: string;
}

/** Brings the database up to this release, or refuses it untouched if its history is not the start of ours. */
export async function migrate(pool: pg.Pool, folder = MIGRATIONS_FOLDER): Promise<void> {
  const migrations = await readMigrations(folder);
  const client = await pool.connect();
  try {
    const { rowCount: tooOld } = await client.query(`SELECT WHERE current_setting('server_version_num')::int < 150000`);
    if (tooOld) throw new Error('Fleetless needs PostgreSQL 15 or later. Point DATABASE_URL at a newer server.');
    await client.query('SET statement_timeout = 0; SET lock_timeout = 0');
    // By default, a schema with the user's name would get the tables, where the tenant role does not look for them.
    await client.query('SET search_path = public');
    await client.query('SELECT pg_advisory_lock($1)', [LOCK]);
    await client.query(CREATE_HISTORY);
    const history = await readHistory(client);
    for (const applied of history) checkApplied(applied, migrations);

    const pending = migrations.filter(({ name }) => !history.some((applied) => applied.name === name));
    for (const migration of pending) await apply(client, migration);
  } finally {
    // Closing the connection frees the lock, rolls back a failed migration and forgets the settings.
    client.release(true);
  }
}

export async function readHistory(client: pg.ClientBase): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL`);
  return rows;
}

/** Refuses a history that is not the start of ours. */
export async function checkHistory(history: Applied[]): Promise<void> {
  const migrations = await readMigrations();
  for (const applied of history) checkApplied(applied, migrations);
}

export async function readMigrations(folder = MIGRATIONS_FOLDER): Promise<Migration[]> {
  const files = await Array.fromAsync(glob('*/migration.sql', { cwd: folder }));
  return Promise.all(
    files.toSorted().map(async (file) => {
      const sql = await readFile(join(folder, file), 'utf8');
      return { name: dirname(file), sql, checksum: createHash('sha256').update(sql).digest('hex') };
    }),
  );
}

function checkApplied({ name, checksum, finished }: Applied, migrations: Migration[]): void {
  const ours = migrations.find((migration) => migration.name === name);
  if (!ours) {
    throw new Error(
      `This database is from a newer release of Fleetless: it has the migration ${name}, which this one lacks. ` +
        'Nothing was changed. Run the newer release, or restore a backup from before the upgrade.',
    );
  }
  if (ours.checksum !== checksum) {
    throw new Error(
      `The migration ${name} has changed since it was applied to this database. ` +
        'Nothing was changed. Put its migration.sql back as it was, and make the change in a new migration.',
    );
  }
  if (!finished) {
    throw new Error(
      `Another tool began the migration ${name} on this database and did not finish it. ` +
        'Nothing was changed. Settle it with `prisma migrate resolve`, or restore a backup.',
    );
  }
}

async function apply(client: pg.PoolClient, { name, checksum, sql }: Migration): Promise<void> {
  await client.query('BEGIN');
  await client.query(sql).catch((cause: Error) => {
    throw new Error(`The migration ${name} failed and was rolled back: ${cause.message}`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
  await client.query('COMMIT');
}
