import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTestDatabase } from '@fleetless/db/testing';
import getPort from 'get-port';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { type ServerOptions, startServer } from '../../src/server.ts';
import { parseSettings } from '../../src/settings.ts';
import { makeOrg } from './org.ts';

export const SECRET = 'the secret of every server in the tests';

interface WorldOptions extends Partial<ServerOptions> {
  /** Settings, as the operator would give them. Rate limits are scaled up unless this says otherwise. */
  env?: Record<string, string>;
  /** Starts a server in place of `startServer`. */
  serve?: typeof startServer;
}

/** Below the range that the kernel hands to outgoing connections, so that none can take it before we listen. */
export function freePort() {
  return getPort({
    host: '127.0.0.1',
    port: Array.from({ length: 20 }, () => 10_000 + Math.floor(Math.random() * 22_000)),
  });
}

/** Real time, plus whatever a test has skipped. */
function createClock() {
  let skipped = 0;
  return {
    now: () => Date.now() + skipped,
    advance(ms: number) {
      skipped += ms;
    },
  };
}

/** A real server on a database of its own, until the file's tests are done: `const world = await useWorld();` */
export async function useWorld(options: WorldOptions = {}) {
  const world = await openWorld(options);
  afterAll(() => world[Symbol.asyncDispose]());
  return world;
}

/** The same for one test: `await using world = await openWorld();` */
export async function openWorld({ env = {}, serve = startServer, ...options }: WorldOptions = {}) {
  const cleanup = new AsyncDisposableStack();
  const database = cleanup.adopt(await createTestDatabase(), (made) => made.drop());
  const dataDir = cleanup.adopt(await mkdtemp(join(tmpdir(), 'fleetless-test-')), (made) =>
    rm(made, { recursive: true, force: true }),
  );
  const pool = cleanup.adopt(new pg.Pool({ connectionString: database.url, max: 3 }), (made) => made.end());
  pool.on('error', () => undefined);

  const clock = createClock();
  const logs: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => keepLine(logs, line) });
  const port = env.FLEETLESS_PORT ?? String(await freePort());
  const variables = {
    FLEETLESS_PORT: port,
    FLEETLESS_PUBLIC_URL: `http://localhost:${port}`,
    FLEETLESS_DATA_DIR: dataDir,
    FLEETLESS_RATE_LIMIT_SCALE: '1000',
    FLEETLESS_SECRET: SECRET,
    DATABASE_URL: database.url,
    ...env,
  };

  async function start(overrides: Record<string, string> = {}) {
    const parsed = parseSettings({ ...variables, ...overrides });
    const settings = { ...parsed, secret: parsed.secret!, databaseUrl: parsed.databaseUrl! };
    const server = cleanup.use(await serve(settings, { log, clock, ...options }));
    return { ...server, settings, url: `http://localhost:${settings.port}`, stop: server[Symbol.asyncDispose] };
  }
  let server = await start();

  const world = {
    url: server.url,
    settings: server.settings,
    /** The settings as variables, for running the real command on this database. */
    variables,
    clock,
    /** Every line that the server has logged. */
    logs,
    get platform() {
      return server.platform;
    },
    /** Runs SQL as the database's owner, past row-level security. */
    sql: async (text: string, values: unknown[] = []) => (await pool.query(text, values)).rows,
    /** Every row as text, by table. Take one before and one after to show that nothing changed. */
    rows: (except: string[] = []) => allRows(pool, except),
    org: (name?: string) => makeOrg(world, name),
    /** Stops the server, and starts it again on the same port once `meanwhile` is done. */
    async restart(meanwhile?: () => unknown) {
      await server.stop();
      await meanwhile?.();
      server = await start();
    },
    /** One more server on the same database and public URL. */
    replica: async (overrides: Record<string, string> = {}) =>
      start({ FLEETLESS_PORT: String(await freePort()), ...overrides }),
    /** Runs when the world ends. */
    defer: (work: () => Promise<void> | void) => cleanup.defer(work),
    [Symbol.asyncDispose]: () => cleanup.disposeAsync(),
  };
  return world;
}

export type World = Awaited<ReturnType<typeof openWorld>>;

function keepLine(logs: string[], line: string) {
  logs.push(line);
  if (JSON.parse(line).level >= 50) console.error(line);
}

async function allRows(pool: pg.Pool, except: string[]) {
  const { rows: tables } = await pool.query(
    `SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> ALL ($1)`,
    [except],
  );
  const selects = tables.map(({ name }) => `ARRAY(SELECT row::text FROM "${name}" row ORDER BY 1) AS "${name}"`);
  const { rows } = await pool.query<Record<string, string[]>>(`SELECT ${selects.join(', ')}`);
  return rows[0]!;
}
