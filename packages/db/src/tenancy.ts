import type pg from 'pg';
import type { Tx } from './transaction.ts';

/** Makes the org's other admin writes wait for this transaction, so that what it counts and checks stays true. */
export async function lockOrg(db: Tx): Promise<void> {
  await db.query`SELECT FROM orgs FOR NO KEY UPDATE`;
}

/** Makes other transactions that ask for the same name wait for this one. */
export async function lockName(db: Tx, name: string): Promise<void> {
  await db.query`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

export async function assertTenantTablesIsolated(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(`
    SELECT relname AS name FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
      AND (EXISTS (SELECT FROM pg_attribute WHERE attrelid = pg_class.oid AND attname = 'org_id')
        OR has_table_privilege('fleetless_tenant', pg_class.oid, 'SELECT, INSERT, UPDATE, DELETE'))
      AND NOT (relrowsecurity AND EXISTS (SELECT FROM pg_policy WHERE polrelid = pg_class.oid))
    UNION ALL
    SELECT 'every table, since the role fleetless_tenant bypasses it' FROM pg_roles
    WHERE rolname = 'fleetless_tenant' AND (rolsuper OR rolbypassrls)`);
  if (rows.length > 0) {
    throw new Error(
      `Refusing to start: row-level security does not hold for ${rows.map((row) => row.name).join(', ')}.`,
    );
  }
}
