import type { Driver } from '../driver.ts';
import type { Uplink } from './link.ts';
import type { Log } from './log.ts';

/** What every part of the core is given. */
export interface Context {
  driver: Driver;
  link: Uplink;
  log: Log;
}
