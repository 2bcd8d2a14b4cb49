import pg from 'pg';
import { expect, test } from 'vitest';
import { batched, batchedWrites } from './batch.ts';
import { createTestDatabase } from './testing/index.ts';

test('a call never joins a query that has been sent', async () => {
  const batches: string[][] = [];
  const sent = Promise.withResolvers<void>();
  const answered = Promise.withResolvers<void>();
  const ask = batched(async (keys: string[]) => {
    batches.push(keys);
    sent.resolve();
    await answered.promise;
    return keys.map((key) => key.toUpperCase());
  });

  const early = [ask('a'), ask('b')];
  await sent.promise;
  const late = ask('a');
  answered.resolve();

  expect(await Promise.all([...early, late])).toEqual(['A', 'B', 'A']);
  expect(batches).toEqual([['a', 'b'], ['a']]);
});

test('a row that PostgreSQL refuses fails no other', async () => {
  await using cleanup = new AsyncDisposableStack();
  const database = cleanup.adopt(await createTestDatabase({ migrated: false }), (made) => made.drop());
  const client = cleanup.adopt(new pg.Client(database.url), (made) => made.end());
  await client.connect();
  await client.query('CREATE TABLE notes (note text)');
  const write = batchedWrites((notes: string[]) =>
    client.query('INSERT INTO notes SELECT unnest($1::text[])', [notes]),
  );

  const outcomes = await Promise.allSettled(['a', 'b\0', 'c', 'd', 'e'].map(write));

  expect(outcomes.map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
    'fulfilled',
    'fulfilled',
  ]);
  expect((await client.query('SELECT note FROM notes')).rows.map(({ note }) => note)).toEqual(['a', 'c', 'd', 'e']);
});
