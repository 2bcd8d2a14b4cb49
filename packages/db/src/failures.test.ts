import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from './database.ts';
import { databaseFailureOf } from './failures.ts';
import { createTestDatabase } from './testing/index.ts';

test.for(['BEGIN', 'COMMIT'])('a connection that is reset at %s means that the database is away', async (statement) => {
  const real = await createTestDatabase();
  onTestFinished(() => real.drop());
  const url = new URL(real.url);
  const target = { host: url.hostname, port: Number(url.port) };
  let breaking = false;
  const proxy = createServer((near) => {
    const far = connect(target).on('error', () => near.destroy());
    far.pipe(near);
    near.on('data', (bytes) => (breaking && bytes.includes(statement) ? near.resetAndDestroy() : far.write(bytes)));
    near.on('error', () => far.destroy()).on('close', () => far.destroy());
  });
  await once(proxy.listen(await getPort(), '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  url.host = `127.0.0.1:${Object(proxy.address()).port}`;
  const database = await openDatabase(url.href, () => undefined);
  onTestFinished(() => database.close());

  breaking = true;
  expect(await database.inOrg(crypto.randomUUID(), async () => 'committed').catch(databaseFailureOf)).toBe('away');
});
