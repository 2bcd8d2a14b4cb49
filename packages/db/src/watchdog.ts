import pg from 'pg';

const LOOK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 4000;

/**
 * Fails the queries under way when PostgreSQL hangs, or when another has taken its place, which no socket reports. A
 * time limit on queries would also fail those that are rightly slow, so when one takes a while, this asks on a new
 * connection who is there. Gives the function that ends the watch.
 */
export function watchForHang(url: string, pools: pg.Pool[], onHang: (error: Error) => void): () => void {
  const clients = new Set<pg.PoolClient>();
  const busySince = new Map<pg.PoolClient, number>();
  for (const pool of pools) {
    pool.on('acquire', (client) => clients.add(client));
    pool.on('remove', (client) => clients.delete(client));
    pool.on('acquire', (client) => busySince.set(client, performance.now()));
    pool.on('release', (_error, client) => busySince.delete(client));
  }

  function drop(dead: pg.PoolClient[], why: string): void {
    const error = Object.assign(new Error(why), { code: 'ETIMEDOUT' });
    if (dead.length > 0) onHang(error);
    for (const client of dead) client.connection.stream.destroy(error);
  }

  let asking = false;
  async function look(): Promise<void> {
    const asked = performance.now();
    if (asking || !busySince.values().some((since) => since < asked - LOOK_EVERY_MS)) return;
    const earlier = [...clients];
    asking = true;
    const sessions = await sessionsAt(url);
    asking = false;

    if (sessions instanceof Set) {
      const unknown = earlier.filter((client) => clients.has(client) && !sessions.has(sessionOf(client)));
      drop(unknown, 'PostgreSQL no longer knows a connection, as after a failover.');
    }
    // If those that waited have been answered meanwhile, PostgreSQL is only slow to take connections.
    if (sessions === 'silent' && busySince.values().some((since) => since < asked)) {
      drop([...busySince.keys()], `PostgreSQL did not answer within ${ANSWER_WITHIN_MS} ms.`);
    }
  }

  const timer = setInterval(() => void look(), LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}

/** The process id that the server announced when the client connected. */
function sessionOf(client: pg.ClientBase): unknown {
  return Reflect.get(client, 'processID');
}

async function sessionsAt(connectionString: string): Promise<Set<unknown> | 'silent' | 'untold'> {
  const limits = { connectionTimeoutMillis: ANSWER_WITHIN_MS, query_timeout: ANSWER_WITHIN_MS };
  const client = new pg.Client({ connectionString, ...limits }).on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<{ pid: number; own: boolean }>(
      'SELECT pid, pid = pg_backend_pid() AS own FROM pg_stat_activity',
    );
    // A pooler announces ids of its own making.
    const direct = rows.some(({ pid, own }) => own && pid === sessionOf(client));
    return direct ? new Set(rows.map(({ pid }) => pid)) : 'untold';
  } catch (error) {
    // A refusal, such as "too many connections", is an answer.
    return error instanceof pg.DatabaseError ? 'untold' : 'silent';
  } finally {
    void client.end();
  }
}
