import pg from 'pg';

const LOOK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 4000;

/**
 * Fails the queries under way when PostgreSQL hangs, which no socket reports. A time limit on queries would also fail
 * those that are rightly slow, so when one takes a while, this asks on a new connection whether anybody is there.
 * Gives the function that ends the watch.
 */
export function watchForHang(url: string, pools: pg.Pool[], onHang: (error: Error) => void): () => void {
  const busySince = new Map<pg.PoolClient, number>();
  for (const pool of pools) {
    pool.on('acquire', (client) => busySince.set(client, performance.now()));
    pool.on('release', (_error, client) => busySince.delete(client));
  }

  let asking = false;
  async function look(): Promise<void> {
    const asked = performance.now();
    if (asking || !busySince.values().some((since) => since < asked - LOOK_EVERY_MS)) return;
    asking = true;
    const silent = await isSilent(url);
    asking = false;
    // If those that waited have been answered meanwhile, PostgreSQL is only slow to take connections.
    if (!silent || !busySince.values().some((since) => since < asked)) return;

    onHang(new Error(`PostgreSQL did not answer within ${ANSWER_WITHIN_MS} ms.`));
    for (const client of busySince.keys()) void client.end();
  }

  const timer = setInterval(() => void look(), LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}

async function isSilent(connectionString: string): Promise<boolean> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: ANSWER_WITHIN_MS });
  client.on('error', () => undefined);
  try {
    await client.connect();
    return false;
  } catch (error) {
    // A refusal, such as "too many connections", is an answer.
    return !(error instanceof pg.DatabaseError);
  } finally {
    void client.end();
  }
}
