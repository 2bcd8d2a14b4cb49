import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, type TestContext } from 'vitest';
import type { Person } from '../harness/person.ts';
import { requireProgram } from '../harness/programs.ts';
import type { World } from '../harness/world.ts';
import { browserOf } from './oauth-client.ts';

const SLOW = { timeout: 90_000 };

/** Somebody else's program, in an empty home folder and with no browser to open, until the test ends. */
export function startProgram(context: TestContext, name: string, args: string[], env: Record<string, string> = {}) {
  const program = requireProgram(context, name);
  const home = mkdtempSync(join(tmpdir(), 'fleetless-peer-'));
  const child = spawn(program, args, {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, BROWSER: 'true', ...env },
  });
  const exited = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  onTestFinished(async () => {
    child.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  });

  async function printed(pattern: RegExp) {
    await expect.poll(() => output.stdout + output.stderr, SLOW).toMatch(pattern);
    return (output.stdout + output.stderr).match(pattern)![0];
  }

  return {
    home,
    output,
    exited,
    stdin: child.stdin,
    printed,
    /** Consents at the address that the program prints, and follows the redirect to the port that it listens on. */
    async authorize(world: World, person: Person, callbackPort: number) {
      const address = await printed(/http:\/\/localhost:\d+\/oauth\/authorize\?\S+(?=\s)/);
      const { url } = await (await (await browserOf(world, person)).open(address)).submit({ decision: 'allow' });
      expect(url.host).toMatch(new RegExp(`^(localhost|127\\.0\\.0\\.1):${callbackPort}$`));
      await expect.poll(async () => (await fetch(url, { redirect: 'manual' })).status, SLOW).toBeLessThan(400);
    },
  };
}
