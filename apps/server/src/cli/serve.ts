import { firstOrgLink } from '@fleetless/platform/accounts';
import { createLog } from '../log.ts';
import { startServer } from '../server.ts';
import { parseSettings } from '../settings.ts';
import { openStorage } from '../storage.ts';
import { printBanner } from './banner.ts';
import { requirePurpose } from './run.ts';
import { giveNotice, stopSignal } from './stopping.ts';

export async function serve(): Promise<void> {
  const stopped = stopSignal();
  await using storage = await openStorage(parseSettings(process.env), 'server');
  await using server = await startServer(storage.settings, {
    log: createLog(),
    prepare: (platform) => requirePurpose(platform, 'real'),
  });
  const link = await firstOrgLink(server.platform);
  printBanner(
    storage.settings,
    link ? ['Create the first organisation here. The link works once, for a day:', '', `  ${link}`] : [],
  );
  await stopped;
  await giveNotice(server.platform);
}
