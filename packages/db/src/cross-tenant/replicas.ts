import { randomInt } from 'node:crypto';
import pg from 'pg';
import { batched } from '../batch.ts';
import type { Owner } from './owner.ts';

/** A running server's place among the replicas. It is a lock, so it ends with the process, however that ends. */
export interface Seat {
  replica: number;
  leave(): Promise<void>;
}

export interface ReplicaQueries {
  /** Undefined when a server is there that this one cannot share the database with: `alone` suffers no other. */
  takeSeat(alone: boolean, onTrouble: (error: unknown) => void): Promise<Seat | undefined>;
  living(): Promise<number[]>;
}

// The first halves of two-part advisory lock keys.
const ALL_SERVERS = 0x464c01;
const ONE_REPLICA = 0x464c02;
const RETRY_MS = 500;

// The keepalives free the seat of a machine that vanished. The wait lets a server that was just killed lose its own.
const SESSION = `SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
  SET idle_session_timeout = 0; SET lock_timeout = '1s'`;
const LOCK_NOT_AVAILABLE = '55P03';

const LIVING = `
  SELECT objid::int AS replica FROM pg_locks
  WHERE locktype = 'advisory' AND classid = ${ONE_REPLICA} AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;

export function replicaQueries({ url, pool }: Owner): ReplicaQueries {
  const living = batched(async (askers: null[]) => {
    const { rows } = await pool.query<{ replica: number }>({ name: 'living_replicas', text: LIVING });
    const replicas = rows.map((row) => row.replica);
    return askers.map(() => replicas);
  });
  return {
    takeSeat: (alone, onTrouble) => takeSeat(url, alone, onTrouble),
    living: async () => (await living(null)) ?? [],
  };
}

async function takeSeat(url: string, alone: boolean, onTrouble: (error: unknown) => void): Promise<Seat | undefined> {
  const replica = randomInt(1, 2 ** 31);
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let left = false;

  async function sit(): Promise<void> {
    const next = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 5000,
    }).on('error', onTrouble);
    try {
      await next.connect();
      await next.query(SESSION);
      await next.query(`SELECT pg_advisory_lock${alone ? '' : '_shared'}(${ALL_SERVERS}, 0),
        pg_advisory_lock(${ONE_REPLICA}, ${replica})`);
    } catch (error) {
      await next.end();
      throw error;
    }
    client = next.once('end', sitAgain);
    if (left) await next.end();
  }

  function sitAgain(): void {
    if (left) return;
    retry = setTimeout(() => {
      sit().catch((error: unknown) => {
        if (isTaken(error)) onTrouble(new Error('Another server took over this database while it was out of reach.'));
        sitAgain();
      });
    }, RETRY_MS).unref();
  }

  try {
    await sit();
  } catch (error) {
    if (isTaken(error)) return undefined;
    throw error;
  }
  return {
    replica,
    async leave() {
      left = true;
      clearTimeout(retry);
      await client?.end();
    },
  };
}

function isTaken(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE;
}
