import { z } from 'zod';
import { defineWrite, id } from '../operation/index.ts';
import { findRobot, robotInput } from '../robots/index.ts';
import { quoted } from '../runtime/index.ts';
import { assetTarget, findAsset } from './records.ts';

export const deleteAsset = defineWrite({
  tool: 'console_asset_delete',
  route: 'DELETE /api/robots/:robot_id/assets/:asset_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'asset.delete',
  title: 'Delete an asset',
  description: "Delete one of a robot's stored files, to free quota. Its links stop working.",
  input: robotInput.extend({ asset_id: id('From assets_list.') }),
  output: z.null(),
  async plan({ db }, { robot_id, asset_id }) {
    const robot = await findRobot(db, robot_id);
    const asset = await findAsset(db, robot_id, asset_id);
    return {
      summary: `Delete the asset ${quoted(asset.name, 200)} of the robot ${quoted(robot.name)}`,
      danger: "The robot's 3D model lacks this file until it is synced or uploaded again.",
      target: assetTarget(asset),
      basis: asset.id,
      apply: () => db.asset.delete({ where: { id: asset.id } }).then(() => null),
    };
  },
});
