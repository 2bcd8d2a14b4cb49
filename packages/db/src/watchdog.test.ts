import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempDisposable } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from './database.ts';
import { databaseFailureOf } from './failures.ts';
import { createTestDatabase, startUnreliablePostgres } from './testing/index.ts';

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

/** A database behind a relay, which tells nobody when its way to PostgreSQL is cut. */
async function relayed(stack: AsyncDisposableStack) {
  const url = new URL(stack.adopt(await createTestDatabase(), (made) => made.drop()).url);
  const [host, port] = [url.hostname, Number(url.port)];
  const toPostgres: Socket[] = [];
  const way = { cutAt: undefined as string | undefined, cut: () => toPostgres.forEach((far) => far.destroy()) };
  const relay = createServer((near) => {
    const far = connect(port, host).on('error', () => undefined);
    toPostgres.push(far);
    near.on('data', (bytes) => (way.cutAt && bytes.includes(way.cutAt) ? far.destroy() : far.write(bytes)));
    near.on('error', () => undefined).on('close', () => far.destroy());
    far.on('data', (bytes) => near.write(bytes));
  });
  await once(stack.use(relay).listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  const database = stack.adopt(await openDatabase(url.href, () => undefined), (opened) => opened.close());
  return { database, way, count: () => database.inOrg(randomUUID(), (db) => db.robot.count()) };
}

test('after a failover that leaves the old connections silent, a query fails as away and the next one works', async () => {
  await using stack = new AsyncDisposableStack();
  const { database, way, count } = await relayed(stack);
  await Promise.all([count(), count(), database.crossTenant.gate.byToken('none')]);

  way.cut();

  expect(await count().catch(databaseFailureOf)).toBe('away');
  expect(await count()).toBe(0);
  expect(await database.crossTenant.gate.byToken('none')).toBeUndefined();
});

test('a new connection that falls silent while it is set up fails as away', async () => {
  await using stack = new AsyncDisposableStack();
  const { way, count } = await relayed(stack);
  way.cutAt = 'SET ROLE';
  expect(await count().catch(databaseFailureOf)).toBe('away');
});
