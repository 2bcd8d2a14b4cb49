import { createLog } from '../log.ts';
import { startServer } from '../server.ts';
import { parseSettings } from '../settings.ts';
import { openStorage } from '../storage.ts';
import { printBanner } from './banner.ts';
import { requirePurpose, stopSignal } from './run.ts';

export async function serve(): Promise<void> {
  const stopped = stopSignal();
  await using storage = await openStorage(parseSettings(process.env), 'server');
  await using server = await startServer(storage.settings, {
    log: createLog(),
    prepare: (platform) => requirePurpose(platform, 'real'),
  });
  printBanner(storage.settings, []);
  await stopped;
  server.platform.log.info('Shutting down');
}
