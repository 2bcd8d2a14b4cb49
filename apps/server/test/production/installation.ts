import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { startUnreliablePostgres } from '@fleetless/db/testing';
import { openPlatform } from '@fleetless/platform';
import { pino } from 'pino';
import type { TestContext } from 'vitest';
import { seedDemo } from '../../src/demo/seed.ts';
import { parseSettings } from '../../src/settings.ts';
import { startNats } from '../harness/nats.ts';
import { startS3 } from '../harness/s3.ts';
import { freePort, SECRET } from '../harness/world.ts';
import { startServerProcess, temporaryFolder, type Variables } from './command.ts';
import { PASSWORD } from './main-job.ts';

/** Gives a real database the demo's people and robots, and gives the robots' tokens. */
export async function seed(variables: Variables) {
  const settings = { ...parseSettings(variables), secret: SECRET, databaseUrl: variables.DATABASE_URL! };
  const platform = await openPlatform({ settings, log: pino({ level: 'silent' }), role: 'command' });
  return seedDemo(platform, PASSWORD).finally(() => platform.close());
}

/** Two server processes on PostgreSQL, NATS and S3, behind a proxy that sends each request to the other one. */
export async function startInstallation(context: Pick<TestContext, 'skip'>) {
  await using starting = new AsyncDisposableStack();
  const nats = starting.use(await startNats(context));
  const s3 = starting.use(await startS3(context));
  const folder = starting.use(await temporaryFolder());
  const postgres = starting.use(await startUnreliablePostgres(folder.path));

  const port = await freePort();
  const variables = {
    ...s3.env,
    NATS_URL: nats.url,
    DATABASE_URL: postgres.url,
    FLEETLESS_SECRET: SECRET,
    FLEETLESS_PUBLIC_URL: `http://localhost:${port}`,
    FLEETLESS_RATE_LIMIT_SCALE: '1000',
  };
  const robots = await seed({ ...variables, FLEETLESS_DATA_DIR: folder.path });

  // Each has a folder of its own, as on two machines.
  const startReplica = async (name: string, more = {}) =>
    running.use(
      await startServerProcess('serve', { ...variables, FLEETLESS_DATA_DIR: join(folder.path, name), ...more }),
    );
  const running = starting.use(new AsyncDisposableStack());
  const replicas = await Promise.all([startReplica('first'), startReplica('second')]);

  let turn = 0;
  const proxy = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const onward = request({
      host: '127.0.0.1',
      port: replicas[turn++ % 2]!.port,
      method,
      path,
      headers,
      agent: false,
    });
    onward.on('response', (answer) => answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)));
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(starting.use(proxy).listen(port, '127.0.0.1'), 'listening');

  const started = starting.move();
  return {
    url: variables.FLEETLESS_PUBLIC_URL,
    variables,
    replicas,
    robots,
    nats,
    postgres,
    folder: folder.path,
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
}
