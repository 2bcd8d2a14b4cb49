import type { Robot, Tx } from '@fleetless/db';
import { z } from 'zod';
import { found, id, type Target, timestamp } from '../../operation/index.ts';

export const robotInput = z.strictObject({ robot_id: id('The robot.') });

export const robotRecord = z.object({
  id: z.string(),
  name: z.string(),
  published_version: z.int(),
  created_at: timestamp,
});

export async function findRobot(db: Tx, robotId: string): Promise<Robot> {
  return found(await db.robot.findUnique({ where: { id: robotId } }), 'robot');
}

export function robotTarget({ id, name }: { id: string; name: string }): Target {
  return { type: 'robot', id, name };
}
