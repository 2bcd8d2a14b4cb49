import { batteryOf } from '../harness/fleet.ts';
import { inTurn, pick, type Work } from '../harness/load.ts';
import { bearer, type Era, mcpShot } from '../harness/mcp.ts';
import type { Pace } from '../harness/measure.ts';
import type { Program } from '../harness/processes.ts';
import type { Site } from '../harness/site.ts';
import type { Tenant } from '../harness/tenant.ts';

/** What most rows share: the server, with a thousand people and a thousand connected robots. */
export interface Stage {
  site: Site;
  tenant: Tenant;
  fleet: Program;
  pace: Pace;
}

/** datapoint_read, by another person of another robot each time, checked against what that robot reports. */
export function reads({ people, robotIds }: Tenant, era: Era = 'handshake'): Work {
  return inTurn(
    people.map(({ token }, index) => {
      const robot = (index * 7) % robotIds.length;
      const call = { name: 'datapoint_read', arguments: { robot_id: pick(robotIds, robot), slug: 'battery' } };
      return mcpShot(era, bearer(token), call, `"value":${batteryOf(robot)},`);
    }),
  );
}
