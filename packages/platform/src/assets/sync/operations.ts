import { defineRead, defineWrite, found, id } from '../../operation/index.ts';
import { findRobot, robotInput, robotOffline, robotTarget } from '../../robots/index.ts';
import { DAY_MS, newId, newSecret, quoted } from '../../runtime/index.ts';
import { syncRecord, toSyncRecord, uploadTokenHash } from './record.ts';

const KEPT_MS = 7 * DAY_MS;

export const startAssetSync = defineWrite({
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
      async finish({ assets, transaction }, started) {
        if ((await assets.requestSync(caller.orgId, robot_id, sync)) === true) return started;
        await transaction((tx) => tx.assetSync.updateMany({ where: { id: sync.id }, data: { state: 'interrupted' } }));
        throw robotOffline(robot);
      },
    };
  },
});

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
