import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '@fleetless/db/embedded';
import { newSecret } from '@fleetless/platform/runtime';
import pg from 'pg';
import { SERVER } from '../harness/site.ts';
import { type Ledger, say } from './ledger.ts';
import { comesTrue } from './patience.ts';
import { arePeersInstalled, definePeers } from './peers.ts';
import { defineService, lastingPort, type Service } from './service.ts';

const ERROR_LEVEL = /"level":[56]0/;
const ERRORS_SHOWN = 10;

export interface Replica extends Service {
  url: string;
}

/** Real server processes on a PostgreSQL with fsync on. There are two where NATS and an S3 store can be had. */
export interface Installation extends AsyncDisposable {
  publicUrl: string;
  replicas: Replica[];
  nats: Service | undefined;
  sql<Row extends object>(text: string, values?: unknown[]): Promise<Row[]>;
  /** SIGINT is PostgreSQL's fast shutdown. After SIGQUIT it has to recover from its log, as after a crash. */
  restartPostgres(signal: 'SIGINT' | 'SIGQUIT'): Promise<void>;
}

export async function install(ledger: Ledger): Promise<Installation> {
  await using opening = new AsyncDisposableStack();
  const folder = opening.adopt(await mkdtemp(join(tmpdir(), 'fleetless-soak-')), (made) =>
    rm(made, { recursive: true }),
  );
  const onCrash = (evidence: string): void => ledger.violate('sound', evidence);
  const cluster = opening.adopt(await startCluster(folder), (started) => started.stop());
  const pool = opening.adopt(new pg.Pool({ connectionString: cluster.url, max: 2 }), (made) => made.end());
  // Idle connections end with each restart.
  pool.on('error', () => {});

  if (process.env.CI && !arePeersInstalled()) throw new Error('nats-server or weed is not on PATH.');
  const peers = arePeersInstalled() ? await definePeers(folder, onCrash) : undefined;
  if (peers) await opening.use(peers.nats).start();
  else say('One server only: a second needs nats-server and weed on PATH.');

  const ports = peers ? [await lastingPort(), await lastingPort()] : [await lastingPort()];
  const publicUrl = `http://127.0.0.1:${ports[0]}`;
  // The caller's own settings must not lead a server to anything real.
  const inherited = Object.keys(process.env).filter((name) => /^(FLEETLESS_|AWS_|(NATS|S3|SMTP)_URL$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    ...peers?.env,
    NODE_ENV: 'production',
    DATABASE_URL: cluster.url,
    FLEETLESS_SECRET: newSecret().secret,
    FLEETLESS_PUBLIC_URL: publicUrl,
    FLEETLESS_RATE_LIMIT_SCALE: '1000',
  };
  let errors = 0;
  const replicas = ports.map((port, index): Replica => {
    const [name, url] = [`Server ${index + 1}`, `http://127.0.0.1:${port}`];
    const service = defineService({
      name,
      command: [process.execPath, SERVER, 'serve'],
      env: { ...env, FLEETLESS_PORT: String(port), FLEETLESS_DATA_DIR: join(folder, `server-${port}`) },
      isReady: async () => (await fetch(`${url}/readyz`)).ok,
      onLine: (line) =>
        ERROR_LEVEL.test(line) && errors++ < ERRORS_SHOWN && say(`${name} logged ${line.slice(0, 1000)}`),
      onCrash,
    });
    return { ...service, url };
  });
  await Promise.all([...(peers ? [peers.store] : []), ...replicas].map((service) => opening.use(service).start()));

  const postmaster = async (): Promise<number> =>
    Number.parseInt(await readFile(join(folder, 'postgres/postmaster.pid'), 'utf8'), 10);
  const opened = opening.move();
  return {
    publicUrl,
    replicas,
    nats: peers?.nats,
    sql: async <Row extends object>(text: string, values: unknown[] = []) => (await pool.query<Row>(text, values)).rows,
    async restartPostgres(signal) {
      const old = await postmaster();
      process.kill(old, signal);
      // The embedded cluster brings it back on the same port.
      const isBack = await comesTrue(async () => (await postmaster()) !== old && pool.query('SELECT'));
      if (!isBack) throw new Error('PostgreSQL did not come back.');
    },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
