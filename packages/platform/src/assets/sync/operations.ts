import { setTimeout as delay } from 'node:timers/promises';
import { defineRead, defineWrite, found, id, type Write } from '../../operation/index.ts';
import { findRobot, robotInput, robotOffline, robotTarget } from '../../robots/index.ts';
import { DAY_MS, newId, newSecret, quoted } from '../../runtime/index.ts';
import { findUrdf } from '../records.ts';
import type { Runner } from '../runner.ts';
import { syncRecord, toSyncRecord, uploadTokenHash } from './record.ts';

export const UPLOAD_PATH = '/api/bridge/assets';

const KEPT_MS = 7 * DAY_MS;

type StartSync = Write<'POST /api/robots/:robot_id/assets/sync', typeof robotInput, typeof syncRecord>;

/** A robot uploads where it reaches its socket, which need not be the public address. */
function startingSync(bridgeUrl?: string): StartSync {
  return defineWrite({
    tool: 'console_asset_sync_start',
    route: 'POST /api/robots/:robot_id/assets/sync',
    access: 'admin',
    effect: 'change',
    approval: 'none',
    action: 'asset.sync',
    title: "Sync a robot's assets",
    description:
      'Ask an online robot to upload its URDF, meshes and textures. Follow the returned id with console_asset_sync_get.',
    input: robotInput,
    output: syncRecord,
    async plan({ db, fleet, caller, clock }, { robot_id }) {
      const robot = await findRobot(db, robot_id);
      if (!(await fleet.online(caller.orgId, [robot_id])).has(robot_id)) throw robotOffline(robot);

      const sync = { id: newId(), token: newSecret(`${caller.orgId}.`).secret };
      return {
        summary: `Sync the assets of the robot ${quoted(robot.name)}`,
        target: robotTarget(robot),
        basis: null,
        details: { sync_id: sync.id },
        async apply() {
          const now = new Date(clock.now());
          const token_hash = uploadTokenHash(sync.token, robot);
          await db.assetSync.deleteMany({ where: { robot_id, heard_at: { lt: new Date(clock.now() - KEPT_MS) } } });
          const data = { id: sync.id, robot_id, token_hash, started_at: now, heard_at: now };
          return toSyncRecord(await db.assetSync.create({ data }), clock);
        },
        async finish({ assets, settings, transaction }, started) {
          const upload_url = new URL(UPLOAD_PATH, (bridgeUrl ?? settings.bridgeUrl).replace(/^ws/, 'http')).href;
          const request = { sync_id: sync.id, token: sync.token, upload_url };
          if ((await assets.requestSync(caller.orgId, robot_id, request)) === true) return started;
          await transaction((tx) =>
            tx.assetSync.updateMany({ where: { id: sync.id }, data: { state: 'interrupted' } }),
          );
          throw robotOffline(robot);
        },
      };
    },
  });
}

export const startAssetSync = startingSync();

export const getAssetSync = defineRead({
  tool: 'console_asset_sync_get',
  route: 'GET /api/robots/:robot_id/assets/sync/:sync_id',
  access: 'admin',
  title: 'Follow an asset sync',
  description: 'The state of an asset sync, how many files are stored, and each failure with its reason.',
  input: robotInput.extend({ sync_id: id('From console_asset_sync_start.') }),
  output: syncRecord,
  async run({ db, clock }, { robot_id, sync_id }) {
    return toSyncRecord(found(await db.assetSync.findFirst({ where: { id: sync_id, robot_id } }), 'sync'), clock);
  },
});

const FIRST_SYNC_WAIT_MS = 10_000;

/** For the demo: syncs a robot that dialled `bridgeUrl`, unless it has a URDF already, and waits a while for the end. */
export async function syncUnlessStored(
  platform: Runner,
  orgId: string,
  robot_id: string,
  bridgeUrl: string,
): Promise<void> {
  if (await platform.database.inOrg(orgId, (db) => findUrdf(db, robot_id))) return;
  const operator = await platform.gate.operator(orgId);
  let sync = await platform.run(startingSync(bridgeUrl), operator, { robot_id });
  const patience = AbortSignal.timeout(FIRST_SYNC_WAIT_MS);
  while (sync.state === 'running' && !patience.aborted) {
    await delay(25);
    sync = await platform.run(getAssetSync, operator, { robot_id, sync_id: sync.id });
  }
}
