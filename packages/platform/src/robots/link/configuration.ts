import { bridgeDocument } from '@fleetless/contracts/config';
import type { PlatformFrame } from '@fleetless/contracts/frames';
import { batched, type Database, type RobotPlace } from '@fleetless/db';
import { loadRobots, type PublishedRobot } from '../../access/index.ts';
import type { Vault } from '../../runtime/index.ts';
import { openSecrets } from '../camera-secrets.ts';

export type LoadRobot = (robot: Pick<RobotPlace, 'org_id' | 'robot_id'>) => Promise<PublishedRobot | undefined>;

/** A fleet that reconnects at once shares one query for each org. */
export function createRobotLoader(database: Database): LoadRobot {
  return batched(async (wanted: Parameters<LoadRobot>[0][]) => {
    const loaded = new Map<string, PublishedRobot>();
    for (const [orgId, ofOrg] of Map.groupBy(wanted, (robot) => robot.org_id)) {
      const ids = ofOrg.map((robot) => robot.robot_id);
      for (const robot of await database.inOrg(orgId, (db) => loadRobots(db, ids))) loaded.set(robot.id, robot);
    }
    return wanted.map((robot) => loaded.get(robot.robot_id));
  });
}

export async function configFrame(vault: Vault, { version, config }: PublishedRobot): Promise<PlatformFrame<'config'>> {
  return { type: 'config', version, doc: bridgeDocument(config && (await openSecrets(vault, config))) };
}
