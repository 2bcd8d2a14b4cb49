import { Prisma, type Role, type Tx } from '@fleetless/db';
import { z } from 'zod';

/** A role's capabilities and flags. */
export interface Rights {
  action_history: boolean;
  assets: boolean;
  bulk_commands: boolean;
  personal_data: boolean;
}

/** What one role gives. */
export interface Grant {
  rights: Rights;
  /** Whether it gives this slug of the robot or, without a slug, the robot at all. */
  covers(robotId: string, slug?: string): boolean;
}

/** A role's `grants` column. */
export const storedGrants = z.array(z.object({ robot_id: z.string(), slugs: z.array(z.string()) }));

const ALL_RIGHTS: Rights = { action_history: true, assets: true, bulk_commands: true, personal_data: true };

export const ADMIN_GRANT: Grant = { rights: ALL_RIGHTS, covers: () => true };

/**
 * The one role check; undefined means "not granted". A right counts only where the grant that has it also covers the
 * robot and slug, so two roles never add up to something that neither gives.
 */
export function rightsOn(grants: Grant[], robotId: string, slug?: string): Rights | undefined {
  let union: Rights | undefined;
  for (const grant of grants) {
    if (grant.covers(robotId, slug)) union = union ? unite(union, grant.rights) : grant.rights;
  }
  return union;
}

function unite(a: Rights, b: Rights): Rights {
  return {
    action_history: a.action_history || b.action_history,
    assets: a.assets || b.assets,
    bulk_commands: a.bulk_commands || b.bulk_commands,
    personal_data: a.personal_data || b.personal_data,
  };
}

export const NO_GRANT: Grant = { rights: ALL_RIGHTS, covers: () => false };

/** It speaks for those robots alone, and costs no more for an app that attaches thousands. */
export async function grantOfRole(db: Tx, roleId: string, among: string[]): Promise<Grant> {
  const role = await db.role.findUnique({ where: { id: roleId } });
  return role ? grantOf(role, await robotsOfApp(db, role.app_id, among)) : NO_GRANT;
}

/** `attached` are the robots of the role's app. */
export function grantOf(role: Role, attached: ReadonlySet<string>): Grant {
  const slugsByRobot = new Map<string, Set<string>>();
  for (const { robot_id, slugs } of storedGrants.parse(role.grants)) {
    const granted = slugsByRobot.getOrInsert(robot_id, new Set());
    for (const slug of slugs) granted.add(slug);
  }
  const gives = (slugs: Set<string> | undefined, slug?: string): boolean =>
    slugs !== undefined && (slug === undefined || slugs.has(slug));

  const { action_history, assets, bulk_commands, personal_data } = role;
  return {
    rights: { action_history, assets, bulk_commands, personal_data },
    covers: (robotId, slug) =>
      attached.has(robotId) && (gives(slugsByRobot.get('*'), slug) || gives(slugsByRobot.get(robotId), slug)),
  };
}

/** What an admin has through one app's client. */
export function adminGrantOf(attached: ReadonlySet<string>): Grant {
  return { rights: ALL_RIGHTS, covers: (robotId) => attached.has(robotId) };
}

export async function robotsOfApp(db: Tx, appId: string, among?: string[]): Promise<Set<string>> {
  // One value, since thousands of rows are slow to come through Prisma.
  const [row] = await db.query<{ ids: string[] | null }>`
    SELECT json_agg(robot_id) AS ids FROM app_robots
    WHERE app_id = ${appId}::uuid ${among ? Prisma.sql`AND robot_id = ANY (${among}::uuid[])` : Prisma.empty}`;
  return new Set(row?.ids);
}
