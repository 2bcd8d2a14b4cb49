import { type Applied, checkHistory, readHistory } from '../migrate.ts';
import { connect, findTool, runTool } from './tools.ts';

/** What a dump holds, read at the very instant that it shows. */
export interface Dumped {
  migrations: Applied[];
  blobs: { key: string; size: number }[];
  /** The installation's values that are encrypted under its secret, by name. */
  sealed: Map<string, string>;
}

/** Writes the database to a file with pg_dump. It changes nothing, so it does not migrate either. */
export async function dumpDatabase(url: string, file: string): Promise<Dumped> {
  await using client = await connect(url);
  const tool = await findTool(client, 'pg_dump');

  await client.query('SET idle_in_transaction_session_timeout = 0');
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const { rows: exported } = await client.query<{ snapshot: string }>(
    `SELECT pg_export_snapshot() AS snapshot WHERE to_regclass('platform_secrets') IS NOT NULL`,
  );
  if (!exported[0])
    throw new Error('This database holds no Fleetless data. Check FLEETLESS_DATA_DIR and DATABASE_URL.');
  const migrations = await readHistory(client);
  await checkHistory(migrations);

  const { rows: blobs } = await client.query<Dumped['blobs'][number]>(
    'SELECT key, size FROM asset_blobs WHERE EXISTS (SELECT FROM assets WHERE blob_key = key)',
  );
  const { rows: secrets } = await client.query<{ name: string; sealed: string }>('SELECT * FROM platform_secrets');
  await runTool(tool, url, ['--format=custom', `--snapshot=${exported[0].snapshot}`, `--file=${file}`]);
  return { migrations, blobs, sealed: new Map(secrets.map(({ name, sealed }) => [name, sealed])) };
}
