import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { majorOf } from '../embedded/programs.ts';

type Tool = 'pg_dump' | 'pg_restore';

export async function connect(url: string): Promise<pg.Client & AsyncDisposable> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // The next query reports a lost connection.
  client.on('error', () => undefined);
  await client.connect();
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

/** The one nearest to the server's version: an older one refuses, and a newer one may use what the server lacks. */
export async function findTool(client: pg.Client, tool: Tool): Promise<string> {
  const { rows } = await client.query<{ server_version: string }>('SHOW server_version');
  const server = Number.parseInt(rows[0]?.server_version ?? '', 10);
  const paths = (process.env.PATH?.split(delimiter) ?? []).map((folder) => join(folder, tool));
  const found = await Promise.all(paths.map(async (path) => ({ path, major: await majorOf(path, undefined) })));
  const [nearest] = found.filter(({ major }) => major >= server).toSorted((a, b) => a.major - b.major);
  if (nearest) return nearest.path;
  throw new Error(
    `This needs the ${tool} of PostgreSQL ${server}, which is not on PATH (the PostgreSQL from npm comes without it). ` +
      `Install postgresql-client-${server} on Debian and Ubuntu, postgresql@${server} in Homebrew, ` +
      `or postgresql=${server} from conda-forge, and put its bin folder on PATH.`,
  );
}

export async function runTool(path: string, url: string, args: string[]): Promise<void> {
  // Every user of the machine can read a command line, so the password goes by the environment.
  const address = new URL(url);
  const password = address.searchParams.get('password') ?? decodeURIComponent(address.password);
  address.password = '';
  if (address.searchParams.has('password')) address.searchParams.delete('password');
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };

  await promisify(execFile)(path, ['--no-password', `--dbname=${address.href}`, ...args], { env }).catch(
    (cause: Error & { stderr?: string }) => {
      throw new Error(cause.stderr?.trim() || cause.message, { cause });
    },
  );
}
