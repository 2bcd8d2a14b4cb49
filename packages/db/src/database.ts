import { hash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { type CrossTenant, crossTenantQueries } from './cross-tenant/index.ts';
import { PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';
import { assertTenantTablesIsolated, inOrg, type Tx } from './tenancy.ts';
import { watchForHang } from './watchdog.ts';

export interface Database {
  /** Runs `work` in a transaction that can see and change the rows of one org and no others. */
  inOrg<T>(orgId: string, work: (db: Tx) => Promise<T>): Promise<T>;
  /** The only way past row-level security. */
  crossTenant: CrossTenant;
  close(): Promise<void>;
}

const CONNECT_TIMEOUT_MS = 5000;

/** Connects, migrates, and checks that every tenant table is isolated. */
export async function openDatabase(url: string, onIdleError: (error: Error) => void): Promise<Database> {
  const openPool = (max: number): pg.Pool =>
    new pg.Pool({ connectionString: url, max, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true }).on(
      'error',
      onIdleError,
    );
  // The gate and the batched writes have connections of their own, so that no pile of transactions can starve them.
  const pool = openPool(6);
  const transactionPool = openPool(12);
  const prisma = new PrismaClient({
    adapter: new PrismaPg(transactionPool, { statementNameGenerator: ({ sql }) => hash('sha1', sql, 'base64url') }),
    transactionOptions: { maxWait: CONNECT_TIMEOUT_MS, timeout: 120_000 },
  });

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await Promise.all([pool.end(), transactionPool.end()]);
  }

  try {
    await migrate(pool);
    await assertTenantTablesIsolated(pool);
  } catch (error) {
    await close();
    throw error;
  }
  const stopWatching = watchForHang(url, [pool, transactionPool], onIdleError);
  return {
    inOrg: (orgId, work) => inOrg(prisma, orgId, work),
    crossTenant: crossTenantQueries({ url, pool, prisma }),
    close: () => close().finally(stopWatching),
  };
}
