import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { mcpClient } from '../harness/clients.ts';
import { startNats } from '../harness/nats.ts';
import { freePort, openWorld } from '../harness/world.ts';
import { eventually, stage } from './stage.ts';

const CLI = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

async function kill(child: ChildProcess) {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

test('a command reaches a robot on another replica once, and its job outlives a kill -9 of that replica', async (context) => {
  await using stack = new AsyncDisposableStack();
  const nats = stack.use(await startNats(context));
  const [storePort, holderPort] = [await freePort(), await freePort()];
  // A cluster must name an asset store, which nothing here uses.
  const store = createServer((_request, response) => response.end()).listen(storePort, '127.0.0.1');
  stack.defer(() => void store.close());

  const env = {
    NATS_URL: nats.url,
    S3_URL: `http://127.0.0.1:${storePort}/assets`,
    AWS_ACCESS_KEY_ID: 'test',
    AWS_SECRET_ACCESS_KEY: 'test',
  };
  const world = stack.use(await openWorld({ env }));
  const holderEnv = { ...world.variables, FLEETLESS_PORT: String(holderPort) };
  const holder = stack.adopt(spawn(process.execPath, [CLI, 'serve'], { env: holderEnv, stdio: 'ignore' }), kill);
  const url = `http://127.0.0.1:${holderPort}`;
  await vi.waitFor(() => fetch(`${url}/readyz`), { timeout: 60_000, interval: 100 });

  const { robot, mcp, on, propose, start } = await stage(world);
  await robot.cut();
  await robot.connect([], url);

  const second = await propose('service_call', on('honk'));
  const answers = await Promise.all(
    [world.url, url, world.url, url].map((at) => mcpClient(at, mcp.token).call('service_call', second)),
  );
  expect(answers.filter(({ data }) => !data.replayed)).toMatchObject([
    { data: { result: { job: { state: 'succeeded' } } } },
  ]);

  const job = async () => (await mcp.ok('job_get', on('drive_to'))).job;
  const { invoke, answer } = await start();
  robot.report(invoke, 'running', { progress: 0.5 });
  await eventually(job).toMatchObject({ progress: 0.5 });

  await kill(holder);
  expect((await job()).state).toBe('unknown');
  await eventually(async () => (await mcp.call('job_cancel', on('drive_to'))).error?.code).toBe('robot_offline');

  await robot.connect();
  const { request_id } = await robot.frame('job_query');
  const jobs = [{ job_id: invoke.job_id, state: 'succeeded', result: { x: 4 } }];
  robot.send({ type: 'job_status', request_id, jobs, unknown_job_ids: [] });
  expect((await answer).data.result.job).toMatchObject({ state: 'succeeded', result: { x: 4 } });
  expect(robot.frames('invoke').map(({ slug }) => slug)).toEqual(['honk', 'drive_to']);
}, 120_000);
