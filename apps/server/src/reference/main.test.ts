import { spawnSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('the check names each file that was changed, is missing or is left over, and no other', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'fleetless-reference-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), '--folder', folder, ...args], {
      encoding: 'utf8',
    });
  expect(run().status).toBe(0);
  await writeFile(join(folder, 'tools.md'), 'Edited.');
  await writeFile(join(folder, 'tools/retired.json'), '{}');
  await rm(join(folder, 'tools/console_org_get.json'));

  const { status, stderr } = run('--check');

  expect(status).toBe(1);
  expect(stderr.match(/(?<=^ {2}).+/gm)).toEqual(['tools.md', 'tools/console_org_get.json', 'tools/retired.json']);
});
