import { mkdir, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { MIGRATIONS_FOLDER } from '../packages/db/src/migrate.ts';
import { diffToSchema } from '../packages/db/src/testing/schema-diff.ts';
import { startThrowaway } from '../packages/db/src/testing/throwaway.ts';

const USAGE = `Usage: npm run migration -- <name>    write the next migration; the name is like add_robot_notes
       npm run migration -- --check   fail if the schema and the migrations disagree`;

const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });
const [name = ''] = positionals;
if (!values.check && !/^[a-z][a-z0-9_]*$/.test(name)) {
  console.error(USAGE);
  process.exit(1);
}

const database = await startThrowaway();
const missing = await diffToSchema(database.url).finally(database.stop);

if (!values.check) {
  const folder = join(MIGRATIONS_FOLDER, `${new Date().toISOString().replaceAll(/\D/g, '').slice(0, 14)}_${name}`);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'migration.sql'), missing ?? '');
  console.log(`Wrote ${relative('.', folder)}/migration.sql${missing ? '' : ', empty: the schema has not changed'}.`);
} else if (missing) {
  console.error(`The schema has changes that no migration makes. Run \`npm run migration -- <name>\`.\n\n${missing}`);
  process.exitCode = 1;
}
