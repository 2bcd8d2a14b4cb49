import { Refusal } from '@fleetless/contracts/errors';
import { type AssetSync, lockOrg, type Tx } from '@fleetless/db';
import type { z } from 'zod';
import { isId, type Services } from '../../operation/index.ts';
import { oneLine } from '../../runtime/index.ts';
import { assetRecord, toRecord } from '../records.ts';
import { type Failure, failures, MAX_FAILURES, stateOf, uploadTokenHash } from '../sync/record.ts';
import { keep, receive, type Upload } from './receive.ts';

/** Takes one file of a sync. The token, which starts with its org's id, is good for that robot and sync only. */
export async function uploadAsBridge(
  services: Services,
  { token = '', syncId = '' }: { token: string | undefined; syncId: string | undefined },
  upload: Upload,
): Promise<z.output<typeof assetRecord>> {
  const { database, clock } = services;
  const [orgId = ''] = token.split('.');
  if (!isId(orgId) || !isId(syncId)) throw notSyncing();

  async function syncOfToken(db: Tx): Promise<AssetSync> {
    const sync = await db.assetSync.findUnique({ where: { id: syncId }, include: { robot: true } });
    if (!sync || sync.token_hash !== uploadTokenHash(token, sync.robot)) throw notSyncing();
    return sync;
  }

  const reference = oneLine(upload.name ?? '', 200);
  async function note(db: Tx, sync: AssetSync, stored: number, ...refused: Failure[]): Promise<void> {
    const others = failures.parse(sync.refused).filter((failure) => failure.reference !== reference);
    const data = {
      stored: sync.stored + stored,
      refused: [...others, ...refused].slice(0, MAX_FAILURES),
      heard_at: new Date(clock.now()),
    };
    await db.assetSync.update({ where: { id: syncId }, data });
  }

  const conclude = <T>(work: (db: Tx, sync: AssetSync) => Promise<T>): Promise<T> =>
    database.inOrg(orgId, async (db) => {
      await lockOrg(db);
      return work(db, await syncOfToken(db));
    });

  const started = await database.inOrg(orgId, syncOfToken);
  if (stateOf(started, clock) !== 'running') throw notSyncing();
  try {
    const file = await receive(services, orgId, started.robot_id, upload);
    return await conclude(async (db, sync) => {
      const asset = await keep(db, clock, file);
      await db.asset.update({ where: { id: asset.id }, data: { sync_id: syncId } });
      await note(db, sync, asset.sync_id === syncId ? 0 : 1);
      return assetRecord.parse(toRecord(asset));
    });
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'rate_limited') {
      await conclude((db, sync) => note(db, sync, 0, { reference, kind: error.code, reason: error.message }));
    }
    throw error;
  }
}

function notSyncing(): Refusal {
  return new Refusal('unauthorized', 'This token and sync id are not those of a running sync. Start a new sync.');
}
