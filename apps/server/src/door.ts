import type { Platform } from '@fleetless/platform';
import type { ServerSettings } from './settings.ts';

/** What every door, a Fastify plugin, is given. */
export interface DoorOptions {
  platform: Platform;
  settings: ServerSettings;
}
