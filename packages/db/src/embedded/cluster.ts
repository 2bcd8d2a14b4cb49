import pRetry from 'p-retry';
import pg from 'pg';
import { type DataDirectory, openDataDirectory, SUPERUSER } from './data-directory.ts';
import { ensureRunning, HOST, shutDown } from './postmaster.ts';

// Who uses a cluster is recorded in its own advisory locks, which a killed process cannot leave behind.
// Everyone shares the first, and the last to let go of it stops PostgreSQL. One server holds the second.
const IN_USE = 1;
const SERVED = 2;
const DATABASE = 'fleetless';
const RETRY = { minTimeout: 100, maxTimeout: 2000 };

export interface Cluster {
  url: string;
  /** Stops PostgreSQL, unless another process still uses it: then that one will. */
  stop(): Promise<void>;
}

class FolderInUse extends Error {}

/**
 * The private PostgreSQL of a data folder, for the one server that may run on it. It takes over a PostgreSQL that a
 * killed server left running, and brings back one that dies. Only throwaway data should turn `durable` off.
 */
export async function startCluster(folder: string, { durable = true } = {}): Promise<Cluster> {
  return hold(await openDataDirectory(folder, durable), true);
}

/** The same cluster for an operator's command: shared with the running server, or else started until `stop`. */
export async function attachCluster(folder: string): Promise<Cluster> {
  return hold(await openDataDirectory(folder, true), false);
}

async function hold(data: DataDirectory, asServer: boolean): Promise<Cluster> {
  const stopping = new AbortController();
  let stopped: Promise<void> | undefined;

  // The first tries fail while another process starts or stops PostgreSQL, or a killed one's workers are leaving.
  const first = await pRetry(() => join(data, asServer), {
    ...RETRY,
    shouldRetry: ({ error }) => !(error instanceof FolderInUse),
  }).catch((cause: Error) => {
    if (cause instanceof FolderInUse) throw cause;
    throw new Error(`PostgreSQL in ${data.path} did not start: ${cause.message}`, { cause });
  });
  let session = Promise.resolve<pg.Client | undefined>(watch(first));

  function watch(client: pg.Client): pg.Client {
    return client.once('end', () => {
      if (!stopping.signal.aborted) session = rejoin();
    });
  }

  async function rejoin(): Promise<pg.Client | undefined> {
    // On the same port, because the URL has been handed out. Only `stop` ends the tries.
    return pRetry(async () => watch(await join(data, asServer, first.port)), {
      ...RETRY,
      retries: Number.POSITIVE_INFINITY,
      shouldRetry: () => !stopping.signal.aborted,
    }).catch(() => undefined);
  }

  async function stop(): Promise<void> {
    stopping.abort();
    const client = await session;
    if (client) await leave(data, client);
  }

  return {
    url: urlOf(data, first.port, DATABASE),
    stop: () => (stopped ??= stop()),
  };
}

async function join(data: DataDirectory, asServer: boolean, port?: number): Promise<pg.Client> {
  const connectionString = urlOf(data, await ensureRunning(data, port), 'postgres');
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  // A lost connection also emits `end`, which is where it is handled.
  client.on('error', () => undefined);
  try {
    await client.connect();
    await client.query('SELECT pg_advisory_lock_shared($1)', [IN_USE]);
    if (asServer && !(await tryLock(client, SERVED))) {
      throw new FolderInUse(
        `Another Fleetless server is running on ${data.folder}. Stop it first, or set FLEETLESS_DATA_DIR to another folder.`,
      );
    }
    const { rowCount } = await client.query('SELECT FROM pg_database WHERE datname = $1', [DATABASE]);
    if (rowCount === 0) await client.query(`CREATE DATABASE ${DATABASE}`);
    return client;
  } catch (error) {
    await client.end();
    throw error;
  }
}

async function leave(data: DataDirectory, client: pg.Client): Promise<void> {
  try {
    await client.query('SELECT pg_advisory_unlock_all()');
    if (await tryLock(client, IN_USE)) await shutDown(data);
  } finally {
    await client.end();
  }
}

async function tryLock(client: pg.Client, lock: number): Promise<boolean> {
  const { rowCount } = await client.query('SELECT WHERE pg_try_advisory_lock($1)', [lock]);
  return rowCount === 1;
}

function urlOf({ password }: DataDirectory, port: number, database: string): string {
  return `postgresql://${SUPERUSER}:${password}@${HOST}:${port}/${database}`;
}
