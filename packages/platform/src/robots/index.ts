import type { Fleet } from './fleet.ts';
import { deleteRobot, previewRobotDeletion } from './operations/deletion.ts';
import { getHealth } from './operations/health.ts';
import { getIntrospection, getTypes, refreshIntrospection } from './operations/introspection.ts';
import { getRobot, listAllRobots, listExposures, putRobotDetails, updateRobot } from './operations/robots.ts';
import { createRobot, rotateRobotToken } from './operations/tokens.ts';

export { sealSecrets, withoutSecrets } from './camera-secrets.ts';
export { createFleet, type Fleet } from './fleet.ts';
export { storedIntrospection } from './introspection.ts';
export { type Link, robotOffline } from './link/link.ts';
export { OFFLINE } from './link/routing.ts';
export { findRobot, robotInput, robotTarget } from './operations/record.ts';
export { repeat } from './repeat.ts';
export { createRobot };

export const robotOperations = [
  getHealth,
  listAllRobots,
  getRobot,
  createRobot,
  updateRobot,
  rotateRobotToken,
  putRobotDetails,
  listExposures,
  previewRobotDeletion,
  deleteRobot,
  getIntrospection,
  refreshIntrospection,
  getTypes,
] as const;

declare module '../operation/context.ts' {
  interface Services {
    fleet: Fleet;
  }
}
