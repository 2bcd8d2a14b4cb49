import type { Fleet } from '../robots/index.ts';
import { DAY_MS, HOUR_MS, type Runtime } from '../runtime/index.ts';
import { type Blobs, openBlobs } from './store/index.ts';
import { followSyncs, type RequestSync } from './sync/requests.ts';
import { createUploadTurns } from './upload/turns.ts';

export interface Assets {
  blobs: Blobs;
  requestSync: RequestSync;
  takeUploadTurn(orgId: string): Disposable;
}

/** A backup that takes less than this finds every blob that its dump of the database names. */
const GRACE_MS = DAY_MS;

export async function openAssets(runtime: Runtime, fleet: Fleet): Promise<Assets> {
  const { settings, log, schedule, database, clock } = runtime;
  const blobs = await openBlobs(settings, log);

  schedule.every('asset blobs', HOUR_MS, async () => {
    await database.crossTenant.blobs.markUnused(new Date(clock.now()));
    await database.crossTenant.blobs.collect(new Date(clock.now() - GRACE_MS), (key) => blobs.remove(key));
  });
  return { blobs, requestSync: followSyncs(runtime, fleet), takeUploadTurn: createUploadTurns() };
}
