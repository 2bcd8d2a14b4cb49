import { z } from 'zod';
import { defineWrite, label, shownOnce } from '../../operation/index.ts';
import { checkQuota } from '../../org/index.ts';
import { newId, newSecret, type PlatformSettings, quoted } from '../../runtime/index.ts';
import { findRobot, robotInput, robotRecord, robotTarget } from './record.ts';

const robotWithToken = robotRecord.extend({ token: shownOnce, command: shownOnce, bridge_url: z.string() });

function connection(
  token: string,
  { bridgeUrl }: PlatformSettings,
): { token: string; command: string; bridge_url: string } {
  const url = /^[\w:/.-]+$/.test(bridgeUrl) ? bridgeUrl : `'${bridgeUrl.replaceAll("'", '%27')}'`;
  const command = `FLEETLESS_CLOUD_URL=${url} FLEETLESS_TOKEN=${token} fleetless-bridge --rosbridge ws://127.0.0.1:9090`;
  return { token, command, bridge_url: bridgeUrl };
}

export const createRobot = defineWrite({
  tool: 'console_robot_create',
  route: 'POST /api/robots',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'robot.create',
  title: 'Create a robot',
  description:
    'Add a robot. Returns its bridge token and the command to run on the robot, this once: pass them on now. It exposes nothing until a configuration is published.',
  input: z.strictObject({ name: label('Its name.') }),
  output: robotWithToken,
  async plan({ db, settings, clock }, { name }) {
    await checkQuota(db, 'robots');
    const id = newId();
    return {
      summary: `Create the robot ${quoted(name)}`,
      target: robotTarget({ id, name }),
      basis: null,
      async apply() {
        const { secret, hash } = newSecret('frt_');
        const robot = await db.robot.create({
          data: { id, name, token_hash: hash, created_at: new Date(clock.now()) },
        });
        return { ...robot, ...connection(secret, settings) };
      },
    };
  },
});

export const rotateRobotToken = defineWrite({
  tool: 'console_robot_token_rotate',
  route: 'POST /api/robots/:robot_id/token/rotate',
  access: 'admin',
  effect: 'change',
  approval: 'browser',
  action: 'robot.token_rotate',
  title: "Rotate a robot's token",
  description:
    'Replace a lost or leaked bridge token. The robot is disconnected until its bridge is started with the new one, which is shown once.',
  input: robotInput,
  output: robotWithToken,
  async plan({ db, settings }, { robot_id }) {
    const robot = await findRobot(db, robot_id);
    return {
      summary: `Replace the token of the robot ${quoted(robot.name)}`,
      danger: 'Its bridge exits, and the robot stays offline until someone gives it the new token.',
      target: robotTarget(robot),
      basis: robot.token_hash,
      async apply() {
        const { secret, hash } = newSecret('frt_');
        await db.robot.update({ where: { id: robot_id }, data: { token_hash: hash } });
        return { ...robot, ...connection(secret, settings) };
      },
      async finish({ fleet, caller }, rotated) {
        await fleet.changed(caller.orgId, robot_id);
        return rotated;
      },
    };
  },
});
