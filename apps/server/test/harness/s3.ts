import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type TestContext, vi } from 'vitest';
import { requireProgram } from './programs.ts';
import { freePort } from './world.ts';

const BUCKET = 'assets';
const CREDENTIALS = { AWS_ACCESS_KEY_ID: 'fleetless-test', AWS_SECRET_ACCESS_KEY: 'a secret for this test only' };

/**
 * A real SeaweedFS on loopback, with one bucket: `await using s3 = await startS3(context);`. Give `env` to a server
 * process. For a server in this process, the AWS_* variables are set here until it is disposed of.
 */
export async function startS3(context: Pick<TestContext, 'skip'>) {
  const weed = requireProgram(context, 'weed');
  await using starting = new AsyncDisposableStack();
  const folder = starting.adopt(await mkdtemp(join(tmpdir(), 'fleetless-s3-')), (made) =>
    rm(made, { recursive: true, force: true }),
  );
  const identity = {
    name: 'fleetless',
    credentials: [{ accessKey: CREDENTIALS.AWS_ACCESS_KEY_ID, secretKey: CREDENTIALS.AWS_SECRET_ACCESS_KEY }],
    actions: ['Read', 'Write', 'List'],
  };
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));

  const flags: Record<string, string | number> = {
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.electionTimeout': '100ms',
    'master.volumeSizeLimitMB': 512,
    'volume.max': 16,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.config': join(folder, 's3.json'),
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer', 's3']) {
    flags[`${part}.port`] = await freePort();
    flags[`${part}.port.grpc`] = await freePort();
  }
  const options = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(weed, ['server', '-s3', ...options], { cwd: folder, stdio: 'ignore' });
  const exited = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }
  starting.defer(stop);

  // A bucket is a folder of the filer, and the first write there waits for a volume.
  const bucket = `http://127.0.0.1:${flags['filer.port']}/buckets/${BUCKET}`;
  const url = `http://127.0.0.1:${flags['s3.port']}/${BUCKET}`;
  await vi.waitFor(
    async () => {
      await fetch(url, { method: 'HEAD' });
      const { ok } = await fetch(`${bucket}/ready`, { method: 'PUT', body: 'ready' });
      if (!ok) throw new Error('SeaweedFS is not ready.');
    },
    { timeout: 90_000, interval: 200 },
  );

  for (const [name, value] of Object.entries(CREDENTIALS)) vi.stubEnv(name, value);
  starting.defer(() => void vi.unstubAllEnvs());
  const started = starting.move();
  return {
    env: { S3_URL: url, ...CREDENTIALS },
    has: async (key: string) => (await fetch(`${bucket}/${key}`, { method: 'HEAD' })).ok,
    stop,
    [Symbol.asyncDispose]: () => started.disposeAsync(),
  };
}
