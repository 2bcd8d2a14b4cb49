import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';

const { packageManager, scripts } = JSON.parse(await readFile(new URL('../../package.json', import.meta.url), 'utf8'));
const PNPM = `cache/npm/${packageManager.replace('@', '-')}`;

const SERVER = `
  import { writeFileSync } from 'node:fs';
  process.on('SIGTERM', () => {
    writeFileSync('drained', '');
    process.exit(0);
  });
  console.log(process.ppid);
  setTimeout(() => {}, 60_000);`;

/** The real launcher and npm scripts, around a command of the test's own and a pnpm that only takes notes. */
async function checkout(command: string, pnpm = 'echo "$1" >> pnpm.log; echo chatter') {
  const root = await mkdtemp(join(tmpdir(), 'fleetless launch-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await cp(dirname(import.meta.dirname), join(root, 'scripts'), { recursive: true });
  const files = {
    'package.json': JSON.stringify({ type: 'module', packageManager, scripts }),
    'pnpm-lock.yaml': '',
    'apps/bridge/src/main.ts': command,
    [`${PNPM}/.installed`]: '',
    [`${PNPM}/node_modules/.bin/pnpm`]: `#!/bin/sh\n${pnpm}`,
  };
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content, { mode: 0o755 });
  }

  const env = { ...process.env, FLEETLESS_CACHE_DIR: join(root, 'cache'), npm_config_update_notifier: 'false' };
  const start = (...args: string[]) => spawn('npm', ['run', '--silent', 'bridge', '--', ...args], { cwd: root, env });
  async function run(...args: string[]) {
    const npm = start(...args);
    const [stdout, stderr] = await Promise.all([text(npm.stdout), text(npm.stderr), once(npm, 'exit')]);
    return { stdout, stderr, code: npm.exitCode };
  }
  return { root, start, run, pnpmLog: () => readFile(join(root, 'pnpm.log'), 'utf8') };
}

test('arguments, stdout and the exit code are the command’s own, and progress goes to stderr', async () => {
  const { run } = await checkout('console.log(JSON.stringify(process.argv.slice(2))); process.exit(7)');

  expect(await run('--name', 'a b; $HOME')).toEqual({
    stdout: '["--name","a b; $HOME"]\n',
    stderr: expect.stringContaining('Installing dependencies'),
    code: 7,
  });
});

test('an older Node is told which one it takes, before any set-up', async () => {
  const { root } = await checkout('');
  const older = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '24.0.0' })`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', older, 'scripts/launch.js', 'bridge'], {
    cwd: root,
  });

  expect([status, stderr.toString()]).toEqual([1, expect.stringContaining('needs Node 26 or later')]);
  expect(existsSync(join(root, 'pnpm.log'))).toBe(false);
});

test('set-up is done once, even by commands that start together, and again when the lockfile changes', async () => {
  const { root, run, pnpmLog } = await checkout('');

  await Promise.all([run(), run()]);
  expect(await pnpmLog()).toBe('install\n');

  await appendFile(join(root, 'pnpm-lock.yaml'), 'changed');
  await run();
  expect(await pnpmLog()).toBe('install\ninstall\n');
});

test('set-up that fails keeps the command from running, and is tried again', async () => {
  const { run } = await checkout('console.log("ran")', 'test -e tried || { touch tried; exit 1; }');

  expect(await run()).toEqual({ stdout: '', stderr: expect.stringMatching(/pnpm install.*failed/), code: 1 });
  expect(await run()).toMatchObject({ stdout: 'ran\n', stderr: expect.stringContaining('Installing dependencies') });
});

test.each([
  ['SIGTERM', 'npm'],
  ['SIGHUP', 'the launcher'],
  ['SIGKILL', 'npm'],
  ['SIGKILL', 'the launcher'],
])('%s to %s lets the server drain, and leaves none behind', async (signal, target) => {
  const { root, start } = await checkout(SERVER);
  const npm = start();
  const launcher = Number(await once(npm.stdout, 'data'));

  process.kill(target === 'npm' ? npm.pid! : launcher, signal);

  // The pipe closes only when every process that shares it has ended.
  await once(npm, 'close');
  expect(existsSync(join(root, 'drained'))).toBe(true);
});
