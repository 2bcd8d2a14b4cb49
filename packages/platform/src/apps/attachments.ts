import { Refusal } from '@fleetless/contracts/errors';
import type { Tx } from '@fleetless/db';
import { robotsOfApp, storedGrants } from '../access/index.ts';

interface Named {
  id: string;
  name: string;
}

export interface AttachmentChange {
  attached: Named[];
  detached: Named[];
}

/** What it takes for an app to attach exactly these robots. */
export async function compareAttachments(db: Tx, appId: string, robotIds: string[]): Promise<AttachmentChange> {
  const before = await robotsOfApp(db, appId);
  const after = new Set(robotIds);
  const named = (ids: Set<string>): Promise<Named[]> =>
    db.robot.findMany({ where: { id: { in: [...ids] } }, select: { id: true, name: true }, orderBy: { id: 'asc' } });

  const added = after.difference(before);
  const attached = await named(added);
  if (attached.length < added.size) {
    throw new Refusal('not_found', 'robot_ids names a robot that does not exist. List them to find the right id.', {
      robot_ids: [...added.difference(new Set(attached.map((robot) => robot.id)))],
    });
  }
  return { attached, detached: await named(before.difference(after)) };
}

export async function changeAttachments(db: Tx, app_id: string, change: AttachmentChange): Promise<void> {
  await db.appRobot.createMany({ data: change.attached.map((robot) => ({ app_id, robot_id: robot.id })) });
  if (change.detached.length === 0) return;

  const detached = new Set(change.detached.map((robot) => robot.id));
  await db.appRobot.deleteMany({ where: { app_id, robot_id: { in: [...detached] } } });
  // Otherwise attaching a robot again would bring back grants that nobody can see meanwhile.
  for (const role of await db.role.findMany({ where: { app_id } })) {
    const grants = storedGrants.parse(role.grants).filter((grant) => !detached.has(grant.robot_id));
    await db.role.update({ where: { id: role.id }, data: { grants } });
  }
}
