import type { Prisma } from './generated/client.ts';
import type { Tx } from './tenancy.ts';

/** The tables that every command writes to. A JSON column is given as JSON text, and `id` is not made for you. */
interface HotRows {
  audit_events: Prisma.AuditEventCreateManyInput;
  jobs: Prisma.JobCreateManyInput;
}

/**
 * Inserts rows that all have the same fields, and gives how many went in. Prisma compiles a `createMany` anew each
 * time, which costs several times as much as this.
 */
export async function insertRows<Table extends keyof HotRows>(
  db: Tx,
  table: Table,
  rows: HotRows[Table][],
  { skipDuplicates = false } = {},
): Promise<number> {
  if (!rows[0]) return 0;
  const columns = Object.keys(rows[0]);
  const tuples = rows.map((_, row) => columns.map((_, column) => `$${row * columns.length + column + 1}`));
  return db.$executeRawUnsafe(
    `INSERT INTO ${table} (${columns.join()}) VALUES (${tuples.join('), (')})${skipDuplicates ? ' ON CONFLICT DO NOTHING' : ''}`,
    ...rows.flatMap((row) => columns.map((column): unknown => Reflect.get(row, column) ?? null)),
  );
}
