import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';

const SCHEMA_FOLDER = join(import.meta.dirname, '../../../../prisma/schema');
const CHANGES_FOUND = 2;

// The engine reports its panics to this global, and hides their cause without it.
Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });

/** The SQL that takes a database to the Prisma schema, or nothing if it is there. */
export async function diffToSchema(url: string, folder = SCHEMA_FOLDER): Promise<string | undefined> {
  const paths = await Array.fromAsync(glob(join(folder, '**/*.prisma')));
  const files = await Promise.all(
    paths.toSorted().map(async (path) => ({ path, content: await readFile(path, 'utf8') })),
  );

  // One connection, because the engine expects its session settings to last.
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  pool.on('connect', (client) => client.connection.prependListener('rowDescription', reportCharAsText));
  try {
    const engine = await SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: folder },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === CHANGES_FOUND ? (stdout ?? undefined) : undefined;
  } finally {
    await pool.end();
  }
}

/** The catalog has columns of PostgreSQL's internal one-byte type, which Prisma's adapter refuses. */
function reportCharAsText({ fields }: { fields: pg.FieldDef[] }): void {
  for (const field of fields) {
    if (field.dataTypeID === pg.types.builtins.CHAR) field.dataTypeID = pg.types.builtins.BPCHAR;
  }
}
