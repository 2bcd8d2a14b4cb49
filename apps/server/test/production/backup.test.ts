import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTestDatabase } from '@fleetless/db/testing';
import pg from 'pg';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { restore } from '../../src/cli/restore.ts';
import { robotWithFiles } from '../assets/files.ts';
import { restClient } from '../harness/clients.ts';
import { requireProgram } from '../harness/programs.ts';
import { startS3 } from '../harness/s3.ts';
import { openWorld, useWorld } from '../harness/world.ts';
import { runCommand, startServerProcess, temporaryFolder, type Variables } from './command.ts';
import { connectAs, MESH, PASSWORD, uploadMesh } from './main-job.ts';

const world = await useWorld();
await robotWithFiles(world, await world.org(), { 'wheel.stl': MESH });
const folder = await temporaryFolder();
world.defer(folder[Symbol.asyncDispose]);
let made = 0;
const newPath = () => join(folder.path, String(++made));

// The commands report on stdout.
vi.spyOn(console, 'log').mockReturnValue();
afterEach(() => void vi.unstubAllEnvs());

/** Runs a command's own function here, which saves starting a process for each refusal. */
function run(command: typeof backup, file: string, variables: Variables) {
  vi.unstubAllEnvs();
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return command(file);
}

async function backUpWorld() {
  const file = newPath();
  await run(backup, file, world.variables);
  return file;
}

/** An empty database whose owner, as at a hosting provider, is no superuser. */
async function emptyTarget() {
  const { url, drop } = await createTestDatabase({ migrated: false });
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end().then(drop));
  const owned = new URL(url);
  const name = owned.pathname.slice(1);
  await client.query(`CREATE ROLE ${name} LOGIN PASSWORD 'p@ss/word' IN ROLE fleetless_tenant`);
  await client.query(`ALTER DATABASE ${name} OWNER TO ${name}`);
  Object.assign(owned, { username: name, password: encodeURIComponent('p@ss/word') });
  return {
    variables: { ...world.variables, DATABASE_URL: owned.href, FLEETLESS_DATA_DIR: newPath() },
    tables: async () => (await client.query(`SELECT FROM pg_tables WHERE schemaname = 'public'`)).rowCount,
  };
}

test('a backup of a running server, restored into an empty folder, serves the same tokens, history and assets', async (context) => {
  requireProgram(context, 'pg_dump');
  const file = newPath();
  const original = { FLEETLESS_DATA_DIR: newPath(), FLEETLESS_DEMO_PASSWORD: PASSWORD };
  await using first = await startServerProcess('demo', original);
  const operator = await connectAs(first.url, 'operator@acme.example');
  const { ok, robot_id } = operator;
  const fetchMesh = await uploadMesh(first.url, operator);
  const { job } = await ok('service_call', { robot_id, slug: 'set_lights', params: { enabled: true } });
  const history = async () => (await ok('datapoint_history', { robot_id, slug: 'battery', from: 'now-1h' })).samples;
  await expect.poll(history).not.toEqual([]);
  const samples = await history();

  expect(await runCommand(['backup', file], original)).toMatchObject({ code: 0 });
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(await fetchMesh()).toBe(MESH);
  await first.stop();

  const restored = { FLEETLESS_DATA_DIR: newPath(), FLEETLESS_PORT: first.port };
  expect(await runCommand(['restore', file], restored)).toMatchObject({ code: 0 });
  await using _second = await startServerProcess('demo', restored);
  expect(await history()).toEqual(expect.arrayContaining(samples));
  expect((await ok('jobs_list', { robot_id })).history).toEqual([job]);
  expect(await fetchMesh()).toBe(MESH);
  expect((await operator.refresh()).status).toBe(200);
}, 240_000);

test.runIf(process.env.CI)(
  'a backup of one machine’s files is restored into S3, and served from there',
  async (context) => {
    requireProgram(context, 'pg_dump');
    await using original = await openWorld();
    const org = await original.org();
    const content = randomBytes(6_000_000);
    const robot = await robotWithFiles(original, org, { 'large.stl': content, 'empty.bin': '' });
    const file = newPath();
    await run(backup, file, original.variables);
    await using s3 = await startS3(context);
    const { variables, tables } = await emptyTarget();
    const target = { ...variables, ...s3.env };

    await expect(run(restore, file, { ...target, AWS_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('S3_URL');
    expect(await tables()).toBe(0);
    await run(restore, file, target);

    const { DATABASE_URL, S3_URL } = target;
    await using moved = await openWorld({ env: { DATABASE_URL, S3_URL } });
    const api = restClient(moved.url, org.api.credentials);
    const download = (name: string) => api.ok(`GET ${robot.path}/assets/${robot.ids[name]}`);
    expect(content.equals(await download('large.stl'))).toBe(true);
    expect(await download('empty.bin')).toHaveLength(0);
  },
);

test('neither command overwrites anything', async (context) => {
  requireProgram(context, 'pg_dump');
  const file = await backUpWorld();
  const [bytes, rows] = [await readFile(file), await world.rows(['periodic_runs'])];

  await expect(run(backup, file, world.variables)).rejects.toThrow('a backup overwrites nothing');
  await expect(run(restore, file, world.variables)).rejects.toThrow('a restore overwrites nothing');

  expect((await readFile(file)).equals(bytes)).toBe(true);
  expect(await world.rows(['periodic_runs'])).toEqual(rows);
});

test('a backup that would be useless is not made, and leaves nothing behind', async (context) => {
  requireProgram(context, 'pg_dump');
  const before = await readdir(folder.path);
  const backUp = (variables: Variables) => run(backup, newPath(), variables);

  await expect(backUp({ FLEETLESS_DATA_DIR: newPath() })).rejects.toThrow('There is no data in');
  await expect(backUp({ ...world.variables, FLEETLESS_SECRET: 'x'.repeat(32) })).rejects.toThrow(
    'FLEETLESS_SECRET is not',
  );
  await expect(backUp({ ...world.variables, FLEETLESS_DATA_DIR: newPath() })).rejects.toThrow(
    /The asset \S+ cannot be read/,
  );
  await expect(backUp({ ...world.variables, PATH: folder.path })).rejects.toThrow('Install postgresql-client-');

  expect(await readdir(folder.path)).toEqual(before);
});

test('a damaged backup or a wrong secret restores nothing, and the right ones then do', async (context) => {
  requireProgram(context, 'pg_dump');
  const file = await backUpWorld();
  const { variables, tables } = await emptyTarget();
  const whole = await readFile(file, 'latin1');
  const mesh = whole.lastIndexOf(MESH);
  const damaged = [
    '',
    'not a backup'.repeat(100),
    whole.slice(0, whole.length / 2),
    whole.slice(0, mesh - 512),
    whole.slice(0, mesh + 5),
    whole.replace('PGDMP', 'PGDMQ'),
    whole.replace(MESH, MESH.toUpperCase()),
  ];

  for (const bytes of damaged) {
    const path = newPath();
    await writeFile(path, bytes, 'latin1');
    await expect(run(restore, path, variables)).rejects.toThrow('nothing was restored');
  }
  await expect(run(restore, newPath(), variables)).rejects.toThrow('no such file');
  await expect(run(restore, file, { ...variables, FLEETLESS_SECRET: 'x'.repeat(32) })).rejects.toThrow(
    'another secret',
  );
  expect(await tables()).toBe(0);

  await run(restore, file, variables);
  expect(await runCommand(['org', 'quota', 'Org 1'], variables)).toMatchObject({ code: 0 });
});

test('a database or a backup from a newer release is refused, untouched', async (context) => {
  requireProgram(context, 'pg_dump');
  const newer = newPath();
  const whole = await readFile(await backUpWorld(), 'latin1');
  await writeFile(newer, whole.replace('"20270101000100_core"', '"29990101000100_core"'), 'latin1');
  const target = newPath();
  await expect(run(restore, newer, { FLEETLESS_DATA_DIR: target })).rejects.toThrow('from a newer release');
  expect(existsSync(target)).toBe(false);

  await world.sql(`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('1', '', '2999_newer')`);
  const rows = await world.rows(['periodic_runs']);
  await expect(run(backup, newPath(), world.variables)).rejects.toThrow('from a newer release');
  expect(await runCommand(['serve'], world.variables)).toEqual({
    code: 1,
    output: expect.stringContaining('from a newer release'),
  });
  expect(await world.rows(['periodic_runs'])).toEqual(rows);
});
