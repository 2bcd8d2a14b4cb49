import { Prisma } from './generated/client.ts';
import type { Value } from './transaction.ts';

/** The tables that every command writes to. */
interface HotRows {
  audit_events: Prisma.AuditEventCreateManyInput;
  jobs: Prisma.JobCreateManyInput;
  proposals: Prisma.ProposalCreateManyInput;
}

/**
 * An INSERT of one or more rows that all have the same fields. A JSON column is given as JSON text, and `id` is not
 * made for you. Prisma compiles a `createMany` anew each time, which costs several times as much as running this.
 */
export function insertInto<Table extends keyof HotRows>(
  table: Table,
  rows: (HotRows[Table] & Record<string, Value>)[],
): Prisma.Sql {
  const columns = Object.keys(rows[0] ?? {});
  const tuples = rows.map((row) => Prisma.sql`(${Prisma.join(columns.map((column) => row[column]))})`);
  return Prisma.sql`INSERT INTO ${Prisma.raw(`${table} (${columns.join()})`)} VALUES ${Prisma.join(tuples)}`;
}
