import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCommand, startCommand, startServerProcess, temporaryFolder } from './command.ts';
import { connectAs, doMainJob, openConsole, PASSWORD } from './main-job.ts';

const folder = await temporaryFolder();
const variables = { FLEETLESS_DATA_DIR: join(folder.path, 'demo'), FLEETLESS_DEMO_PASSWORD: PASSWORD };
let demo = await startServerProcess('demo', variables);
const { url, port } = demo;

afterAll(async () => {
  await demo.stop();
  await folder[Symbol.asyncDispose]();
});

test('the demo says where it is, and serves the main job', async () => {
  expect(demo.output()).toContain(`${url}/console`);
  expect((await fetch(`${url}/readyz`)).status).toBe(200);

  const operator = await connectAs(url, 'operator@acme.example');
  await doMainJob(operator);
  expect(await operator.ok('urdf_get', { robot_id: operator.robot_id })).toMatchObject({ missing: [] });
});

test('the console and the API reference come with their scripts', async () => {
  const { page } = await openConsole(url);
  const reference = await fetch(`${url}/api/docs`);

  for (const [html, base] of [
    [page.html, page.url],
    [await reference.text(), reference.url],
  ] as const) {
    const script = await fetch(new URL(/<script[^>]+src="(.+?)"/.exec(html)![1]!, base));
    expect(script.headers.get('content-type')).toContain('javascript');
    expect(await script.text()).not.toBe('');
  }
});

test('the bridge’s command connects a new robot', async () => {
  const { api } = await openConsole(url);
  const { id, token } = await api.ok('POST /api/robots', { name: 'newcomer' });

  await using _bridge = startCommand('fleetless-bridge', ['--simulate', 'cart'], {
    FLEETLESS_TOKEN: token,
    FLEETLESS_CLOUD_URL: `ws://127.0.0.1:${port}/bridge`,
  });

  await expect.poll(() => api.ok(`GET /api/robots/${id}`), { timeout: 60_000 }).toMatchObject({ online: true });
});

test('a second server on the same folder stops with a message, and leaves the first alone', async () => {
  const second = await runCommand(['demo'], { ...variables, FLEETLESS_PORT: port });

  expect(second).toEqual({ code: 1, output: expect.stringContaining('Another Fleetless server is running') });
  expect((await fetch(`${url}/readyz`)).status).toBe(200);
});

test('tokens and jobs survive kill -9 of the server and of its PostgreSQL', async () => {
  const { ok, robot_id } = await connectAs(url, 'operator@acme.example');
  const { job } = await ok('service_call', { robot_id, slug: 'set_lights', params: { enabled: true } });

  await demo.kill();
  const postmaster = await readFile(join(variables.FLEETLESS_DATA_DIR, 'postgres/postmaster.pid'), 'utf8');
  process.kill(Number.parseInt(postmaster, 10), 'SIGKILL');
  demo = await startServerProcess('demo', { ...variables, FLEETLESS_PORT: port });

  expect((await ok('job_get', { robot_id, job_id: job.id })).job.id).toBe(job.id);
  expect(await ok('robots_list', { online: true })).toMatchObject({ total: 2 });
});

test('the demo stops in good order, and its folder never opens as a real one', async () => {
  expect(await demo.stop()).toMatchObject({ code: 0 });
  await expect(readFile(join(variables.FLEETLESS_DATA_DIR, 'postgres/postmaster.pid'))).rejects.toThrow('ENOENT');

  expect(await runCommand(['serve'], { ...variables, FLEETLESS_PORT: port })).toEqual({
    code: 1,
    output: expect.stringContaining("holds the demo's data"),
  });
});

test('a real folder never opens as the demo', async () => {
  const real = { FLEETLESS_DATA_DIR: join(folder.path, 'real'), FLEETLESS_PORT: port };
  expect(await runCommand(['org', 'create', 'Initech', 'owner@initech.example'], real)).toMatchObject({ code: 0 });

  expect(await runCommand(['demo'], real)).toEqual({ code: 1, output: expect.stringContaining('holds real data') });
  expect(JSON.parse((await runCommand(['org', 'list', '--json'], real)).output)).toMatchObject([{ name: 'Initech' }]);
});
