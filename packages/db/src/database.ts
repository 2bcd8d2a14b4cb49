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

const CONNECT_MS = 5000;
const POOL = { min: 2, connectionTimeoutMillis: CONNECT_MS, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

// Prisma's adapter writes and reads times as if the session were in UTC, and node-postgres reads only ISO dates.
const SESSION = `SET timezone = 'UTC'; SET datestyle = 'ISO'`;
// Each transaction takes the role too. This holds if its BEGIN should fail, with statements already sent behind it.
const TENANT_SESSION = `${SESSION}; SET ROLE fleetless_tenant; SET idle_in_transaction_session_timeout = '2min'`;

/** Connects, migrates, and checks that every tenant table is isolated. */
export async function openDatabase(url: string, onIdleError: (error: Error) => void): Promise<Database> {
  function openPool(options: pg.PoolConfig, session = SESSION): pg.Pool {
    // The pool's own time limit has ended by then.
    const setUp = { text: session, query_timeout: CONNECT_MS };
    const opened = new pg.Pool({
      ...POOL,
      ...options,
      connectionString: url,
      // oxlint-disable-next-line typescript/no-misused-promises -- the pool waits for it, although its type says void
      onConnect: (client) => client.query(setUp),
    });
    return opened.on('error', onIdleError);
  }
  // The gate and the batched writes have connections of their own, so that no pile of other work can starve them.
  const pool = openPool({ max: 6 });
  const ownerPool = openPool({ max: 4 });
  const tenantPool = openPool({ max: 10, pipeline: true }, TENANT_SESSION);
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
