import type { Role, Tx } from '@fleetless/db';
import { z } from 'zod';
import { datasheet, datasheetOf, grantOfRole, loadRobots, storedGrants } from '../access/index.ts';
import { defineLiveRead, nextCursor, pageInput, toPage } from '../operation/index.ts';
import { appId, findRole, roleId } from './records.ts';

export const previewRole = defineLiveRead({
  tool: 'console_role_mcp_preview',
  route: 'GET /api/apps/:app_id/roles/:role_id/mcp-preview',
  access: 'admin',
  title: 'Preview a role',
  description: 'See exactly what robot_describe gives a person who has this role alone, for each robot that it grants.',
  input: z.strictObject({ app_id: appId, role_id: roleId, ...pageInput }),
  output: z.object({ robots: z.array(datasheet), next_cursor: nextCursor }),
  async run(context, { app_id, role_id, ...page }) {
    const { caller, fleet } = context;
    const { ids, grant, robots, next_cursor } = await context.transaction(async (db) => {
      const { rows, next_cursor } = toPage(await candidates(db, await findRole(db, { app_id, role_id }), page), page);
      const ids = rows.map((row) => row.id);
      return { ids, grant: await grantOfRole(db, role_id, ids), robots: await loadRobots(db, ids), next_cursor };
    });
    const online = await fleet.online(caller.orgId, ids);
    return {
      robots: robots
        .filter((robot) => grant.covers(robot.id))
        .map((robot) => datasheetOf([grant], robot, { online: online.has(robot.id), floor: caller.approvalFloor })),
      next_cursor,
    };
  },
});

/** A page of the app's robots that the role names, and one more. The role check has the last word on each. */
async function candidates(
  db: Tx,
  { app_id, grants }: Role,
  { cursor, limit }: { cursor?: string | undefined; limit: number },
): Promise<{ id: string }[]> {
  const named = storedGrants.parse(grants).map((grant) => grant.robot_id);
  const rows = await db.appRobot.findMany({
    where: { app_id, robot_id: { gt: cursor, in: named.includes('*') ? undefined : named } },
    orderBy: { robot_id: 'asc' },
    take: limit + 1,
  });
  return rows.map((row) => ({ id: row.robot_id }));
}
