import { randomUUID } from 'node:crypto';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from './database.ts';
import { databaseFailureOf } from './failures.ts';
import { startUnreliablePostgres } from './testing/index.ts';

test('a transaction under way fails as away when PostgreSQL hangs, and the next one works once it is back', async () => {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await mkdtempDisposable(join(tmpdir(), 'fleetless-hang-')));
  const postgres = stack.use(await startUnreliablePostgres(folder.path));
  const database = stack.adopt(await openDatabase(postgres.url, () => undefined), (opened) => opened.close());

  const failure = await database
    .inOrg(randomUUID(), async (db) => {
      using _hang = await postgres.frozen();
      await db.robot.count();
    })
    .catch(databaseFailureOf);

  expect(failure).toBe('away');
  expect(await database.inOrg(randomUUID(), (db) => db.robot.count())).toBe(0);
});
