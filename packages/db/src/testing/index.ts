import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { inject } from 'vitest';

export { startUnreliablePostgres } from './unreliable.ts';

declare module 'vitest' {
  interface ProvidedContext {
    templateUrl?: string;
  }
}

export interface TestDatabase {
  url: string;
  drop(): Promise<void>;
}

/** A database of the test's own: a clone of the migrated template or, with `migrated: false`, an empty one. */
export async function createTestDatabase({ migrated = true } = {}): Promise<TestDatabase> {
  const templateUrl = inject('templateUrl');
  if (!templateUrl) throw new Error('Only the "database" tests of vitest.config.ts get a PostgreSQL.');

  const template = migrated ? new URL(templateUrl).pathname.slice(1) : 'template0';
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(templateUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return {
    url: new URL(name, templateUrl).href,
    drop: () => administer(templateUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`),
  };
}

async function administer(templateUrl: string, statement: string): Promise<void> {
  // A template can be cloned only while nobody is connected to it.
  const client = new pg.Client(new URL('postgres', templateUrl).href);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
