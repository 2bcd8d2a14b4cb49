import type { Caller } from '../operation/index.ts';
import type { Runtime } from '../runtime/index.ts';
import { createGate, type Gate } from './gate.ts';
import { RobotAccess } from './robot-access.ts';
import { createRulesCache } from './rules.ts';

export { checkRobots, checkStanding, hasPermission, isAdmin, requireOwner, robotsNamedBy } from './authorize.ts';
export { datasheet, datasheetOf, exposureSheet } from './datasheet.ts';
export { type Gate, mcpAccessDenied, passesMcpGate } from './gate.ts';
export { ADMIN_GRANT, type Grant, grantOfRole, rightsOn, robotsOfApp, storedGrants } from './grants.ts';
export { highestLevel } from './levels.ts';
export { cleaned, type Shown, shown, touchesPersonal } from './masking.ts';
export { loadRobots, type PublishedRobot } from './published.ts';
export { type RobotAccess } from './robot-access.ts';

export interface AccessServices {
  gate: Gate;
  /** What a caller may do with the org's robots, as of the moment when the gate saw them. */
  robotsOf(caller: Caller): Promise<RobotAccess>;
}

declare module '../operation/context.ts' {
  interface Services extends AccessServices {}
  interface Context {
    robots: RobotAccess;
  }
}

export function createAccess(runtime: Runtime): AccessServices {
  const rulesOf = createRulesCache(runtime.database);
  return {
    gate: createGate(runtime),
    async robotsOf(caller) {
      const rules = rulesOf(caller);
      return new RobotAccess(caller, await rules.grantsOf(caller), rules, runtime.vault);
    },
  };
}
