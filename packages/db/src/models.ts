import { AsyncLocalStorage } from 'node:async_hooks';
import { hash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Prisma, PrismaClient } from './generated/client.ts';

/** Prisma's models, each as `db.robot`. */
export type Models = Pick<Prisma.TransactionClient, Uncapitalize<Prisma.ModelName>>;

/** Runs a statement in a transaction that is open already. */
export type Run = <Row extends object>(statement: pg.QueryConfig) => Promise<pg.QueryResult<Row>>;

type Delegates = Record<PropertyKey, Record<PropertyKey, (options: unknown) => unknown>>;

export function statementName(sql: string): string {
  return hash('sha1', sql, 'base64url');
}

export function prismaOn(pool: pg.Pool): PrismaClient {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: ({ sql }) => statementName(sql) }),
    transactionOptions: { maxWait: 5000, timeout: 120_000 },
  });
}

const MODELS = new Set<PropertyKey>(
  Object.values(Prisma.ModelName).map((name) => name[0]?.toLowerCase() + name.slice(1)),
);
const loans = new AsyncLocalStorage<Run>();
const BEGIN_OR_END = /^(BEGIN|COMMIT|ROLLBACK)$/;

/** A pool without connections. It lends Prisma the transaction under way, and ignores Prisma's own begin and end. */
class Lender extends pg.Pool {
  override connect(): Promise<pg.PoolClient> {
    const run = loans.getStore();
    if (!run) throw new Error('A model was used outside a tenant transaction.');
    const ignore = (): void => undefined;
    const query = async (statement: pg.QueryConfig): Promise<object> =>
      BEGIN_OR_END.test(statement.text) ? {} : run(statement);
    // This is all that Prisma's adapter uses of a client.
    return Promise.resolve({ query, on: ignore, removeListener: ignore, release: ignore } as unknown as pg.PoolClient);
  }
}

/**
 * Prisma takes as long to open a transaction as PostgreSQL takes to run a short one, so it joins one only when a model
 * is first used.
 */
export function createLending(): <Own extends object>(own: Own, run: Run, ended: Promise<void>) => Own & Models {
  const prisma = prismaOn(new Lender());

  function join(run: Run, ended: Promise<void>): Promise<Models> {
    const joined = Promise.withResolvers<Models>();
    const hold = (models: Models): Promise<void> => {
      joined.resolve(models);
      return ended;
    };
    loans.run(run, () => prisma.$transaction(hold)).catch(joined.reject);
    return joined.promise;
  }

  return <Own extends object>(own: Own, run: Run, ended: Promise<void>) => {
    let joined: Promise<Models> | undefined;
    async function call(model: PropertyKey, method: PropertyKey, options: unknown): Promise<unknown> {
      // `Models` has already checked both names, at the call.
      const delegates = (await (joined ??= join(run, ended))) as unknown as Delegates;
      return delegates[model]?.[method]?.(options);
    }
    const modelNamed = (model: PropertyKey): object =>
      new Proxy({}, { get: (_, method) => (options: unknown) => call(model, method, options) });

    // A proxy has the type of its target, whatever it adds.
    return new Proxy(own, {
      get: (_, name) => (MODELS.has(name) ? modelNamed(name) : Reflect.get(own, name)),
    }) as Own & Models;
  };
}
