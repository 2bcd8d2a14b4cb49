import pg from 'pg';
import { Prisma } from './generated/client.ts';
import { createLending, type Models, type Run, statementName } from './models.ts';

/** What node-postgres can always send. JSON is given as its text. */
export type Value = string | number | boolean | Date | Uint8Array | readonly string[] | null | undefined | Prisma.Sql;

/** A transaction bound to one org. */
export interface Tx extends Models {
  /** A prepared statement, with each value as a parameter. */
  query<Row extends object = object>(text: TemplateStringsArray, ...values: Value[]): Promise<Row[]>;
  /** Does not wait, which saves a round trip. If it fails, so do the next statement and the whole transaction. */
  send(statement: Prisma.Sql): void;
}

export type InOrg = <T>(orgId: string, work: (db: Tx) => Promise<T>) => Promise<T>;

// The role cannot bypass policies, so they hold even when the connection's own user is a superuser.
const BEGIN = 'BEGIN; SET LOCAL ROLE fleetless_tenant';

/** The pool's connections must pipeline their statements. */
export function tenantTransactions(pool: pg.Pool): InOrg {
  const withModels = createLending();

  return async (orgId, work) => {
    const client = await pool.connect();
    const ended = Promise.withResolvers<void>();
    let open = true;
    let firstFailure: Error | null | undefined;
    const note = (error: Error | null): void => void (firstFailure ??= error);

    function connection(): pg.PoolClient {
      // By then it serves another org.
      if (!open) throw new Error('This transaction has ended.');
      return client;
    }
    const run: Run = (statement) => connection().query(statement);
    const statements: Omit<Tx, keyof Models> = {
      query: async <Row extends object>(text: TemplateStringsArray, ...values: Value[]) =>
        (await run<Row>(prepared(Prisma.sql(text, ...values)))).rows,
      // A callback hears at once of a statement that could not even be sent.
      send: (statement) => connection().query(prepared(statement), note),
    };

    client.on('error', note);
    try {
      connection().query(`${BEGIN}; SET LOCAL fleetless.org = ${pg.escapeLiteral(orgId)}`, note);
      const result = await work(withModels(statements, run, ended.promise));
      open = false;
      if (firstFailure) throw firstFailure;
      // PostgreSQL answers ROLLBACK, and no error, when a statement has failed.
      const { command } = await client.query('COMMIT');
      if (command !== 'COMMIT') throw new Error('A statement of this transaction has failed.');
      return result;
    } catch (error) {
      const cause = firstFailure ?? error;
      open = false;
      await client.query('ROLLBACK').catch(note);
      throw cause;
    } finally {
      ended.resolve();
      client.off('error', note).release(client.getTransactionStatus() !== 'I');
    }
  };
}

function prepared({ text, values }: Prisma.Sql): pg.QueryConfig {
  return { name: statementName(text), text, values };
}
