import type { Database } from '@fleetless/db';
import type { Logger } from 'pino';
import type { Schedule } from './schedule.ts';
import type { PlatformSettings } from './settings.ts';
import type { Clock } from './time.ts';
import type { Vault } from './vault.ts';

export { v7 as newId } from 'uuid';
export { createSchedule } from './schedule.ts';
export { digestOf, hashSecret, newSecret } from './secrets.ts';
export { mcpAddress, type PlatformSettings } from './settings.ts';
export { counted, oneLine, quoted, visible } from './text.ts';
export { type Clock, DAY_MS, HOUR_MS, MINUTE_MS } from './time.ts';
export { createTurns, type Turns } from './turns.ts';
export { openVault, type Vault } from './vault.ts';

/** What every feature stands on. */
export interface Runtime {
  settings: PlatformSettings;
  clock: Clock;
  log: Logger;
  database: Database;
  vault: Vault;
  schedule: Schedule;
}
