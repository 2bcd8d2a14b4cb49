import { setTimeout as delay } from 'node:timers/promises';
import { type BridgeFrame, MAX_PLATFORM_FRAME_BYTES, type PlatformFrame } from '@fleetless/contracts/frames';
import { z } from 'zod';
import { isId } from '../../operation/index.ts';
import type { Fleet, OFFLINE } from '../../robots/index.ts';
import { oneLine, type Runtime } from '../../runtime/index.ts';
import { type Failure, MAX_FAILURES } from './record.ts';

// A bridge says what it has just after its hello.
const OFFER_WAIT_MS = 2000;
const MAX_MESH_LIST_BYTES = MAX_PLATFORM_FRAME_BYTES / 2;
const MAX_TOTAL = 1_000_000;

const REASONS = new Map([
  ['unresolvable', "The bridge did not find it. Check the robot's description and the bridge's package folders."],
  ['too_large', 'It is larger than the bridge will send.'],
  ['refused', 'The platform refused the upload.'],
  ['upload_failed', "The upload did not get through. Check the robot's network, then sync again."],
]);

type SyncRequest = Omit<PlatformFrame<'asset_request'>, 'type' | 'meshes'>;

/** Asks a robot for its files. False or `OFFLINE` if nothing was sent. */
export type RequestSync = (orgId: string, robotId: string, request: SyncRequest) => Promise<boolean | typeof OFFLINE>;

/** The part of a sync that goes over the robot's socket. The files themselves come by HTTP, to any replica. */
export function followSyncs({ database, clock }: Runtime, fleet: Fleet): RequestSync {
  const stateOf = fleet.keep({
    restore: async () => ({ meshes: new Array<string>(), offered: Promise.withResolvers<void>() }),
    async save() {},
  });

  fleet.on('assets_available', (link, { meshes }) => {
    stateOf(link).meshes = thoseThatFit(meshes);
    stateOf(link).offered.resolve();
  });

  // One report is written at a time, and only the latest waits, so they stay in order and cannot pile up.
  const waiting = new Map<string, BridgeFrame<'asset_progress'>>();
  const writing = new Set<string>();
  fleet.on('asset_progress', async ({ orgId, robotId }, progress) => {
    if (!isId(progress.sync_id)) return;
    waiting.set(robotId, progress);
    if (writing.has(robotId)) return;
    writing.add(robotId);
    try {
      for (let next = waiting.get(robotId); next; next = waiting.get(robotId)) {
        waiting.delete(robotId);
        await record(orgId, robotId, next);
      }
    } finally {
      writing.delete(robotId);
    }
  });

  function record(orgId: string, robot_id: string, progress: BridgeFrame<'asset_progress'>): Promise<unknown> {
    const { sync_id: id, state, total, failed } = progress;
    const reported = failed.slice(0, MAX_FAILURES).map(toFailure);
    const data = { state, total: Math.min(total, MAX_TOTAL), reported, heard_at: new Date(clock.now()) };
    return database.inOrg(orgId, (db) => db.assetSync.updateMany({ where: { id, robot_id, state: 'running' }, data }));
  }

  return fleet.onHolder('assets.sync', async (link, request: SyncRequest) => {
    await Promise.race([stateOf(link).offered.promise, delay(OFFER_WAIT_MS, undefined, { ref: false })]);
    return link.send({ type: 'asset_request', ...request, meshes: stateOf(link).meshes });
  });
}

function thoseThatFit(meshes: string[]): string[] {
  let bytes = 0;
  return meshes.filter((mesh) => {
    bytes += Buffer.byteLength(JSON.stringify(mesh)) + 1;
    return bytes <= MAX_MESH_LIST_BYTES;
  });
}

function toFailure({ reference, kind, details }: BridgeFrame<'asset_progress'>['failed'][number]): Failure {
  const said = details ? (z.string().safeParse(details).data ?? JSON.stringify(details)) : '';
  const reason = `${REASONS.get(kind) ?? 'The bridge did not send it.'} ${said}`;
  return { reference: oneLine(reference, 200), kind: oneLine(kind), reason: oneLine(reason, 300) };
}
