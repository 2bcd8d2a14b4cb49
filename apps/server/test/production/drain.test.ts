import { once } from 'node:events';
import { connect } from 'node:net';
import { createTestDatabase } from '@fleetless/db/testing';
import { simulate, startBridge } from 'fleetless-bridge';
import { expect, test } from 'vitest';
import { freePort, SECRET } from '../harness/world.ts';
import { startServerProcess, temporaryFolder } from './command.ts';
import { seed } from './installation.ts';
import { connectAs } from './main-job.ts';

test('on SIGTERM a server turns unready, answers the call that waits, and leaves the job to the next server', async () => {
  await using stack = new AsyncDisposableStack();
  const variables = {
    DATABASE_URL: stack.adopt(await createTestDatabase(), (made) => made.drop()).url,
    FLEETLESS_DATA_DIR: stack.use(await temporaryFolder()).path,
    FLEETLESS_SECRET: SECRET,
    FLEETLESS_PORT: String(await freePort()),
  };
  const [rover] = await seed(variables);
  const server = stack.use(await startServerProcess('serve', variables));
  const url = `ws://127.0.0.1:${server.port}/bridge`;
  const bridge = startBridge({ url, token: rover!.token, driver: simulate('rover'), backoffMs: { min: 50, max: 300 } });
  stack.defer(() => bridge.stop());
  await bridge.ready;

  const { ok, robot_id } = await connectAs(server.url, 'operator@acme.example');
  const drive = { robot_id, slug: 'drive_to' };
  const params = { target_x: 10, target_y: 10, speed: 0.1 };
  const waiting = ok('action_start', { ...drive, params, patience_ms: 120_000 });
  const running = async () => (await ok('jobs_list', drive)).running;
  await expect.poll(running).toMatchObject([{ state: 'running' }]);
  const unused = connect(Number(server.port), '127.0.0.1');
  await once(unused, 'connect');

  // Asked without a pause, since the port stays open for only a moment.
  const ended = server.stop();
  let status = 200;
  while (status === 200) status = (await fetch(`${server.url}/readyz`)).status;

  expect(status).toBe(503);
  expect(await waiting).toMatchObject({ job: { state: 'running' } });
  expect(await ended).toEqual({ code: 0, output: expect.not.stringMatching(/"level":[56]0/) });

  stack.use(await startServerProcess('serve', variables));
  await expect.poll(running).toMatchObject([{ id: (await waiting).job.id, state: 'running' }]);
});
