import { readMigrations } from '../migrate.ts';
import { connect, findTool, runTool } from './tools.ts';

/** Refuses, before anything is written, a database that has tables or that no pg_restore here can serve. */
export async function requireEmpty(url: string): Promise<void> {
  await using client = await connect(url);
  const { rowCount } = await client.query(`SELECT FROM pg_tables WHERE schemaname IN ('public', 'partitions') LIMIT 1`);
  if (rowCount !== 0) {
    throw new Error(
      'This data folder or database is in use, and a restore overwrites nothing. ' +
        'Set FLEETLESS_DATA_DIR to a new folder, or DATABASE_URL to an empty database on which no server has started.',
    );
  }
  await findTool(client, 'pg_restore');
}

/** Restores all of a dump, or none of it. Whoever `url` names owns the tables afterwards. */
export async function restoreDump(url: string, file: string): Promise<void> {
  await using client = await connect(url);

  // The dump grants to fleetless_tenant but lacks it, since a role belongs to the cluster. The first migration's DO
  // blocks make it, and may be run again.
  const [foundations] = await readMigrations();
  for (const block of foundations?.sql.match(/^DO \$\$.*?^END \$\$;/gms) ?? []) await client.query(block);

  const options = ['--single-transaction', '--no-owner', '--no-tablespaces', '--no-comments'];
  await runTool(await findTool(client, 'pg_restore'), url, [...options, file]);
  // A dump has no statistics, and without them the first queries would be planned blind.
  await client.query('ANALYZE');
}
