import type { Tx } from '@fleetless/db';
import { z } from 'zod';
import { defineRead, defineWrite } from '../../operation/index.ts';
import { quoted } from '../../runtime/index.ts';
import { findRobot, robotInput, robotTarget } from './record.ts';

const losses = z.object({ apps: z.int(), config_versions: z.int(), samples: z.int(), jobs: z.int(), assets: z.int() });

async function lossesOf(db: Tx, robot_id: string): Promise<z.input<typeof losses>> {
  const ofRobot = { where: { robot_id } };
  return {
    apps: await db.appRobot.count(ofRobot),
    config_versions: await db.configVersion.count(ofRobot),
    samples: await db.sample.count(ofRobot),
    jobs: await db.job.count(ofRobot),
    assets: await db.asset.count(ofRobot),
  };
}

export const previewRobotDeletion = defineRead({
  tool: 'console_robot_deletion_preview',
  route: 'GET /api/robots/:robot_id/deletion-preview',
  access: 'admin',
  title: "Preview a robot's deletion",
  description:
    'Counts the apps that would lose the robot, and the versions, samples, jobs and assets that would go with it.',
  input: robotInput,
  output: losses,
  run: async ({ db }, { robot_id }) => lossesOf(db, (await findRobot(db, robot_id)).id),
});

export const deleteRobot = defineWrite({
  tool: 'console_robot_delete',
  route: 'DELETE /api/robots/:robot_id',
  access: 'owner',
  effect: 'destructive',
  approval: 'chat',
  action: 'robot.delete',
  title: 'Delete a robot',
  description: 'Delete a robot with its configuration, history, jobs and assets. Audit events stay. Owners only.',
  input: robotInput,
  output: z.null(),
  async plan({ db }, { robot_id }) {
    const robot = await findRobot(db, robot_id);
    // No counts here: a live robot's grow by the second, and the approval would never match.
    return {
      summary: `Delete the robot ${quoted(robot.name)}`,
      danger:
        'Its configuration, history, jobs and assets go for good. Its bridge exits; a running job is not cancelled.',
      target: robotTarget(robot),
      basis: robot,
      async apply() {
        await db.robot.delete({ where: { id: robot_id } });
        return null;
      },
      async finish({ fleet, caller }) {
        await fleet.changed(caller.orgId, robot_id);
        return null;
      },
    };
  },
});
