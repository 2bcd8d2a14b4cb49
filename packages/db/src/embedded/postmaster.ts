import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import getPort from 'get-port';
import type { DataDirectory } from './data-directory.ts';
import { runProgram } from './programs.ts';

export const HOST = '127.0.0.1';
const LOCK_FILE = 'postmaster.pid';
const LOG_FILE = 'server.log';
// Recovery after a crash, and the last checkpoint before a stop, can take minutes on a slow disk.
const WAIT = ['--wait', '--timeout=600'];

const SETTINGS = {
  listen_addresses: HOST,
  unix_socket_directories: '',
  timezone: 'UTC',
  log_timezone: 'UTC',
  // Nothing rotates the log, so it gets starts, stops and crashes, and no failed statement with its values.
  log_min_messages: 'log',
  log_checkpoints: 'off',
};
const DURABLE = { fsync: 'on' };
const THROWAWAY = { fsync: 'off', full_page_writes: 'off', max_connections: '300' };

/** Starts PostgreSQL on the directory unless it runs already, and answers with its port. */
export async function ensureRunning(data: DataDirectory, port?: number): Promise<number> {
  await removeMisleadingLock(data);
  const status = await control(data, () => ['status']);
  if (!status.ok) await start(data, port ?? (await getPort({ host: HOST })));
  return (await readLock(data)).port;
}

/** The lines of the lock file are listed in PostgreSQL's pidfile.h. */
async function readLock(data: DataDirectory): Promise<{ pid: number; port: number }> {
  const [pid, _directory, _startTime, port] = (await readFile(join(data.path, LOCK_FILE), 'utf8')).split('\n');
  return { pid: Number(pid), port: Number(port) };
}

/**
 * PostgreSQL believes its lock file while any process has the id in it. After a crash that may be a zombie or,
 * once the machine or container has restarted, another program. Linux can tell us so.
 */
async function removeMisleadingLock(data: DataDirectory): Promise<void> {
  const holder = await readLock(data)
    .then(({ pid }) => readFile(`/proc/${pid}/stat`, 'utf8'))
    .catch(() => undefined);
  if (holder && !/^\d+ \((postgres|postmaster)\) [^Z]/.test(holder))
    await rm(join(data.path, LOCK_FILE), { force: true });
}

async function start(data: DataDirectory, port: number): Promise<void> {
  const settings = { ...SETTINGS, ...(data.durable ? DURABLE : THROWAWAY), port };
  const options = Object.entries(settings).flatMap(([name, value]) => ['-o', `-c ${name}=${value}`]);
  const { ok, errors } = await control(data, (path) => ['start', ...WAIT, '--log', join(path, LOG_FILE), ...options]);
  if (ok) return;

  const log = await readFile(join(data.path, LOG_FILE), 'utf8').catch(() => '');
  throw new Error([errors, ...log.trim().split('\n').slice(-5)].join('\n'));
}

export async function shutDown(data: DataDirectory): Promise<void> {
  const { ok, errors } = await control(data, () => ['stop', '--mode=fast', ...WAIT]);
  if (!ok) throw new Error(`PostgreSQL in ${data.path} did not stop: ${errors}`);
}

function control(data: DataDirectory, argumentsFor: (path: string) => string[]): ReturnType<typeof runProgram> {
  return runProgram(data.programs, 'pg_ctl', data.path, (path) => ['--pgdata', path, ...argumentsFor(path)]);
}
