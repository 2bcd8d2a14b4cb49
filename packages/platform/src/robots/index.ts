import type { Fleet } from './fleet.ts';
import { createRobot, rotateRobotToken } from './operations/tokens.ts';

export { createFleet, type Fleet } from './fleet.ts';
export { storedIntrospection } from './introspection.ts';
export { type Link, robotOffline } from './link/link.ts';
export { OFFLINE } from './link/routing.ts';
export { findRobot, robotInput, robotTarget } from './operations/record.ts';
export { repeat } from './repeat.ts';
export { createRobot };

export const robotOperations = [createRobot, rotateRobotToken] as const;

declare module '../operation/context.ts' {
  interface Services {
    fleet: Fleet;
  }
}
