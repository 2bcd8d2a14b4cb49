import { randomBytes } from 'node:crypto';
import { ACCOUNTS } from '../demo/orgs.ts';
import { runRobots } from '../demo/robots.ts';
import { seedDemo } from '../demo/seed.ts';
import { createLog } from '../log.ts';
import { startServer } from '../server.ts';
import { parseSettings } from '../settings.ts';
import { openStorage } from '../storage.ts';
import { printBanner } from './banner.ts';
import { requirePurpose } from './run.ts';
import { giveNotice, stopSignal } from './stopping.ts';

export async function demo(): Promise<void> {
  const stopped = stopSignal();
  await using storage = await openStorage(parseSettings(process.env, 'demo'), 'server');
  const { settings } = storage;

  let ready = false;
  await using server = await startServer(settings, {
    log: createLog(),
    prepare: (platform) => requirePurpose(platform, 'demo'),
    isReady: () => ready,
  });
  const { platform } = server;
  const password =
    settings.demoPassword ?? (await platform.vault.keep('demo password', () => randomBytes(8).toString('hex')));
  await using _robots = await runRobots(platform, settings, await seedDemo(platform, password));
  ready = true;

  const accounts = Object.entries(ACCOUNTS).map(([email, role]) => `  ${email.padEnd(24)}${role}`);
  printBanner(settings, [`Sign in with the password ${password} as:`, '', ...accounts]);
  await stopped;
  await giveNotice(platform);
}
