import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { openDataDirectory, SUPERUSER } from '../embedded/data-directory.ts';
import { ensureRunning, HOST, shutDown } from '../embedded/postmaster.ts';

export interface UnreliablePostgres extends AsyncDisposable {
  url: string;
  /** Each of these lasts until what it gives is disposed of. */
  stopped(): Promise<AsyncDisposable>;
  frozen(): Promise<Disposable>;
}

/** An empty PostgreSQL of a test's own, which nothing brings back behind the test's back. */
export async function startUnreliablePostgres(folder: string): Promise<UnreliablePostgres> {
  const data = await openDataDirectory(folder, false);
  const port = await ensureRunning(data);
  const url = `postgresql://${SUPERUSER}:${data.password}@${HOST}:${port}/postgres`;

  return {
    url,
    async stopped() {
      await shutDown(data);
      return {
        async [Symbol.asyncDispose]() {
          await ensureRunning(data, port);
        },
      };
    },
    async frozen() {
      const postmaster = Number.parseInt(await readFile(join(data.path, 'postmaster.pid'), 'utf8'), 10);
      const client = new pg.Client(url);
      await client.connect();
      // First the postmaster, so that the list stays whole.
      process.kill(postmaster, 'SIGSTOP');
      const { rows } = await client.query<{ pid: number }>(
        `SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`,
      );
      await client.end();
      for (const { pid } of rows) process.kill(pid, 'SIGSTOP');
      return {
        [Symbol.dispose]: () => [...rows, { pid: postmaster }].forEach(({ pid }) => process.kill(pid, 'SIGCONT')),
      };
    },
    [Symbol.asyncDispose]: () => shutDown(data),
  };
}
