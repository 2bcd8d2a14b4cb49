import pg from 'pg';
import { type CrossTenant, crossTenantQueries } from './cross-tenant/index.ts';
import { migrate } from './migrate.ts';
import { prismaOn } from './models.ts';
import { assertTenantTablesIsolated } from './tenancy.ts';
import { type InOrg, tenantTransactions } from './transaction.ts';
import { watchForHang } from './watchdog.ts';

export interface Database {
  /** Runs `work` in a transaction that can see and change the rows of one org and no others. */
  inOrg: InOrg;
  /** The only way past row-level security. */
  crossTenant: CrossTenant;
  close(): Promise<void>;
}

const POOL = { min: 2, connectionTimeoutMillis: 5000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

// The role cannot bypass policies, so they hold even when the connection's own user is a superuser.
const AS_TENANT = `SET ROLE fleetless_tenant; SET idle_in_transaction_session_timeout = '2min'`;

/** Connects, migrates, and checks that every tenant table is isolated. */
export async function openDatabase(url: string, onIdleError: (error: Error) => void): Promise<Database> {
  const openPool = (options: pg.PoolConfig): pg.Pool =>
    new pg.Pool({ ...POOL, connectionString: url, ...options }).on('error', onIdleError);
  // The gate and the batched writes have connections of their own, so that no pile of other work can starve them.
  const pool = openPool({ max: 6 });
  const ownerPool = openPool({ max: 4 });
  // oxlint-disable-next-line typescript/no-misused-promises -- the pool waits for it, although its type says void
  const tenantPool = openPool({ max: 10, pipeline: true, onConnect: (client) => client.query(AS_TENANT) });
  const pools = [pool, ownerPool, tenantPool];
  const prisma = prismaOn(ownerPool);

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await Promise.all(pools.map((each) => each.end()));
  }

  try {
    await migrate(pool);
    await assertTenantTablesIsolated(pool);
  } catch (error) {
    await close();
    throw error;
  }
  const stopWatching = watchForHang(url, pools, onIdleError);
  return {
    inOrg: tenantTransactions(tenantPool),
    crossTenant: crossTenantQueries({ url, pool, prisma }),
    close: () => close().finally(stopWatching),
  };
}
