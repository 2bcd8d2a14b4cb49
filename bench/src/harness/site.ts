import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attachCluster } from '@fleetless/db/embedded';
import getPort from 'get-port';
import pg from 'pg';
import { startProgram } from './processes.ts';

export const SERVER = join(import.meta.dirname, '../../../apps/server/src/cli/main.ts');

/** The real server, as `fleetless serve` runs it: its own PostgreSQL with fsync on, and default logging. */
export interface Site extends AsyncDisposable {
  port: number;
  url: string;
  dataDir: string;
  databaseUrl: string;
  pid: number;
  postgresPid: number;
  sql<Row extends object>(text: string, values?: unknown[]): Promise<Row[]>;
}

export async function openSite(settings: Record<string, string> = {}): Promise<Site> {
  await using opening = new AsyncDisposableStack();
  const dataDir = opening.adopt(await mkdtemp(join(tmpdir(), 'fleetless-bench-')), (made) =>
    rm(made, { recursive: true }),
  );
  const port = await getPort();
  const env = {
    FLEETLESS_DATA_DIR: dataDir,
    FLEETLESS_PORT: String(port),
    FLEETLESS_RATE_LIMIT_SCALE: '1000000',
    DATABASE_URL: '',
    ...settings,
  };
  const { pid } = opening.use(await startProgram(SERVER, ['serve'], { env, ready: /is running/ }));
  const cluster = opening.adopt(await attachCluster(dataDir), (attached) => attached.stop());
  const pool = opening.adopt(new pg.Pool({ connectionString: cluster.url, max: 2 }), (made) => made.end());
  const postgresPid = Number.parseInt(await readFile(join(dataDir, 'postgres/postmaster.pid'), 'utf8'), 10);

  const opened = opening.move();
  return {
    port,
    url: `http://localhost:${port}`,
    dataDir,
    databaseUrl: cluster.url,
    pid,
    postgresPid,
    sql: async <Row extends object>(text: string, values: unknown[] = []) => (await pool.query<Row>(text, values)).rows,
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
