import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { attachCluster, startCluster } from './index.ts';

// mkdtemp's folder is closed to other users, like root's home. The tests share it, as making a cluster is slow.
const parent = await mkdtemp(join(tmpdir(), 'fleetless cluster-'));
const folder = join(parent, 'data');
const lockFile = join(folder, 'postgres/postmaster.pid');
afterAll(() => rm(parent, { recursive: true }));

async function open(how: typeof attachCluster = startCluster) {
  const cluster = await how(folder);
  onTestFinished(cluster.stop);
  return cluster;
}

async function query(url: string, text: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  const { rows } = await client.query({ text, rowMode: 'array' }).finally(() => client.end());
  return rows.flat();
}

async function postmasterPid() {
  return Number.parseInt(await readFile(lockFile, 'utf8'), 10);
}

test('a new cluster is durable, private to this machine, behind a password and not run by root', async () => {
  const { url } = await open();
  const settings = await query(
    url,
    `SELECT current_setting('fsync'), current_setting('listen_addresses'), current_setting('unix_socket_directories')`,
  );

  expect(settings).toEqual(['on', '127.0.0.1', '']);
  await expect(query(url.replace(/:\w+@/, ':wrong@'), 'SELECT')).rejects.toThrow('password authentication failed');
  expect((await stat(lockFile)).uid).not.toBe(0);
  expect((await stat(parent)).mode & 0o777).toBe(0o700);
});

test('a second server on the folder is refused, and the first goes on', async () => {
  const first = await open();
  const pid = await postmasterPid();

  await expect(startCluster(folder)).rejects.toThrow(`Another Fleetless server is running on ${folder}`);

  expect(await query(first.url, 'SELECT 1')).toEqual([1]);
  expect(await postmasterPid()).toBe(pid);
});

test('commands and the server share one PostgreSQL, which the last of them stops', async () => {
  const command = await open(attachCluster);
  const server = await open();
  expect(server.url).toBe(command.url);

  await command.stop();
  const later = await open(attachCluster);
  expect(later.url).toBe(server.url);

  await server.stop();
  expect(await query(later.url, 'SELECT 1')).toEqual([1]);
  await later.stop();
  expect(existsSync(lockFile)).toBe(false);
});

test('a PostgreSQL that is killed comes back at the same URL, with its data', async () => {
  const { url } = await open();
  await query(url, `CREATE TABLE before_crash AS SELECT 'kept'`);
  const killed = await postmasterPid();

  process.kill(killed, 'SIGKILL');

  await expect.poll(postmasterPid, { timeout: 60_000 }).not.toBe(killed);
  await expect.poll(() => query(url, 'TABLE before_crash'), { timeout: 60_000 }).toEqual(['kept']);
});

test.each([
  ['the server', false],
  ['the server and PostgreSQL', true],
])('data survives kill -9 of %s', async (name, postgresToo) => {
  const program = `
    const { startCluster } = await import(${JSON.stringify(new URL('index.ts', import.meta.url))});
    console.log((await startCluster(${JSON.stringify(folder)})).url);`;
  const server = spawn(process.execPath, ['--eval', program], { stdio: ['ignore', 'pipe', 'inherit'] });
  const url = String(await once(server.stdout, 'data')).trim();
  await query(url, `CREATE TABLE "${name}" AS SELECT 'kept'`);

  server.kill('SIGKILL');
  await once(server, 'exit');
  if (postgresToo) process.kill(await postmasterPid(), 'SIGKILL');

  const next = await open();
  expect(await query(next.url, `TABLE "${name}"`)).toEqual(['kept']);
  await next.stop();
  expect(existsSync(lockFile)).toBe(false);
});

test.runIf(process.platform === 'linux')(
  'a crash’s lock file is no obstacle once another program has its id',
  async () => {
    const before = await open();
    const lock = await readFile(lockFile, 'utf8');
    const { uid, gid } = await stat(lockFile);
    await before.stop();
    const stranger = spawn('sleep', ['60'], { uid, gid });
    onTestFinished(() => void stranger.kill());
    await writeFile(lockFile, lock.replace(/^\d+/, String(stranger.pid)));

    expect(await query((await open()).url, 'SELECT 1')).toEqual([1]);
    expect(stranger.signalCode).toBeNull();
  },
);

test('data of a PostgreSQL major that is gone is left alone, with a way to get it back', async () => {
  await (await open()).stop();
  const versionFile = join(folder, 'postgres/PG_VERSION');
  const version = await readFile(versionFile);
  onTestFinished(() => writeFile(versionFile, version));
  await writeFile(versionFile, '99\n');
  const before = await readdir(folder, { recursive: true });

  await expect(startCluster(folder)).rejects.toThrow(/made by PostgreSQL 99.*postgresql-99/);

  expect(await readdir(folder, { recursive: true })).toEqual(before);
});
