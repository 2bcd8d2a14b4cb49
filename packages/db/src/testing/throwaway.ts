import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { type Cluster, startCluster } from '../embedded/index.ts';
import { migrate } from '../migrate.ts';

/**
 * A migrated database on a PostgreSQL that is gone after `stop`. It is the embedded cluster, unless
 * FLEETLESS_TEST_POSTGRES_IMAGE names an image, such as `postgres:18`: then testcontainers runs that in Docker.
 */
export async function startThrowaway(): Promise<Cluster> {
  const image = process.env.FLEETLESS_TEST_POSTGRES_IMAGE;
  const throwaway = await (image ? inContainer(image) : inTemporaryFolder());
  const pool = new pg.Pool({ connectionString: throwaway.url });
  try {
    // Somebody else's PostgreSQL need not be in UTC, as ours is.
    await pool.query(`ALTER ROLE CURRENT_USER SET timezone = 'America/St_Johns'`);
    await migrate(pool).finally(() => pool.end());
    return throwaway;
  } catch (error) {
    await throwaway.stop();
    throw error;
  }
}

async function inTemporaryFolder(): Promise<Cluster> {
  const folder = await mkdtemp(join(tmpdir(), 'fleetless-throwaway-'));
  const cluster = await startCluster(folder, { durable: false });
  return {
    url: cluster.url,
    async stop() {
      await cluster.stop();
      await rm(folder, { recursive: true });
    },
  };
}

async function inContainer(image: string): Promise<Cluster> {
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  const container = await new PostgreSqlContainer(image)
    .withCommand(['postgres', '-c', 'fsync=off', '-c', 'max_connections=300'])
    .start();
  return {
    url: container.getConnectionUri(),
    async stop() {
      await container.stop();
    },
  };
}
