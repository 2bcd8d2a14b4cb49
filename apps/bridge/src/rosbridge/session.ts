import type { Catalog } from './catalog.ts';
import type { Rosapi } from './rosapi.ts';
import type { Connect } from './socket.ts';

/** What every part of the rosbridge driver is given. */
export interface Session {
  connect: Connect;
  rosapi: Rosapi;
  catalog: Catalog;
  /** How long to wait before trying something again. */
  retryMs: number;
  /** Aborts when the driver closes, and takes every socket with it. */
  signal: AbortSignal;
}
