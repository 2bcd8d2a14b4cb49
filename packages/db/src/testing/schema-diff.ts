import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';

const SCHEMA_FOLDER = join(import.meta.dirname, '../../../../prisma/schema');
const CHANGES_FOUND = 2;
const CHAR: number = pg.types.builtins.CHAR;
const TEXT: number = pg.types.builtins.TEXT;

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
  try {
    const engine = await SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new CatalogAdapter(pool)),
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

/** The catalog has columns of PostgreSQL's one-byte type, which the adapter refuses and the engine wants as such. */
class CatalogAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    let oneByte: boolean[] = [];

    // With one connection, the columns described last are those of the query that ends next.
    adapter.underlyingDriver().on('connect', ({ connection }) => {
      connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
        oneByte = fields.map(({ dataTypeID }) => dataTypeID === CHAR);
        for (const field of fields.filter((_, index) => oneByte[index])) field.dataTypeID = TEXT;
      });
    });
    adapter.queryRaw = async (query) => {
      const result = await queryRaw(query);
      const columnTypes = result.columnTypes.map((type, index) => (oneByte[index] ? ColumnTypeEnum.Character : type));
      return { ...result, columnTypes };
    };
    return adapter;
  }
}
