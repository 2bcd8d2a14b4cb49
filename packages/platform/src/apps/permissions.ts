import { slugSchema } from '@fleetless/contracts/config';
import { invalid } from '@fleetless/contracts/errors';
import type { Role, Tx } from '@fleetless/db';
import { z } from 'zod';
import { loadRobots, type PublishedRobot, robotsOfApp, storedGrants } from '../access/index.ts';
import { defineRead, defineWrite, isId, type TxContext } from '../operation/index.ts';
import { counted, quoted } from '../runtime/index.ts';
import { diffPermissions, type Permissions, permissions } from './permissions-diff.ts';
import { appId, findRole, roleId, roleTarget } from './records.ts';

const flag = (description: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(description);

const grant = z.strictObject({
  robot_id: z.string().toLowerCase().max(36).describe('A robot of the app, or "*" for all that it attaches.'),
  slugs: z.array(slugSchema).max(500).describe('From console_robot_exposures; no wildcard.'),
});

export const getRolePermissions = defineRead({
  tool: 'console_role_permissions_get',
  route: 'GET /api/apps/:app_id/roles/:role_id/permissions',
  access: 'admin',
  title: "Read a role's permissions",
  description: "Read a role's grants, capabilities and flags, in the form that console_role_permissions_put takes.",
  input: z.strictObject({ app_id: appId, role_id: roleId }),
  output: permissions,
  etag: currentPermissions,
  run: currentPermissions,
});

export const putRolePermissions = defineWrite({
  tool: 'console_role_permissions_put',
  route: 'PUT /api/apps/:app_id/roles/:role_id/permissions',
  access: 'admin',
  effect: 'destructive_idempotent',
  approval: 'chat',
  action: 'role.set_permissions',
  title: "Replace a role's permissions",
  description:
    'Replace ALL that a role allows: what is left out is taken away, so read it first. Check the result with console_role_mcp_preview.',
  input: z.strictObject({
    app_id: appId,
    role_id: roleId,
    grants: z.array(grant).max(10_000).describe('The slugs it gives on each robot.'),
    capabilities: z
      .strictObject({ action_history: flag('See past jobs.'), assets: flag('Read the URDF and meshes.') })
      .prefault({})
      .describe('On the granted robots.'),
    bulk_commands: flag('Command several robots in one call.'),
    personal_data: flag('See personal fields unmasked.'),
  }),
  output: permissions,
  etag: currentPermissions,
  async plan({ db }, { app_id, role_id, ...wanted }) {
    const role = await findRole(db, { app_id, role_id });
    const before = await permissionsOf(db, role);
    const robots = await robotsNamed(db, app_id, before, wanted);
    checkAttached(wanted, robots);
    const diff = diffPermissions(before, wanted, robots);
    const holders = await db.assignment.count({ where: { app_id, role_id } });
    const { capabilities, ...columns } = wanted;
    return {
      summary: `For the role ${quoted(role.name)} of the app ${quoted(role.app.name)}, ${diff.inWords}`,
      danger: `It applies at once to the role's ${counted(holders, 'holder')} and to its server keys.`,
      target: roleTarget(role),
      basis: before,
      preview: diff.preview,
      async apply() {
        await db.role.update({ where: { id: role_id }, data: { ...columns, ...capabilities } });
        return wanted;
      },
    };
  },
});

async function currentPermissions({ db }: TxContext, ids: { app_id: string; role_id: string }): Promise<Permissions> {
  return permissionsOf(db, await findRole(db, ids));
}

/** Without the grants of robots that have since been deleted, so that what is read can be put back. */
async function permissionsOf(db: Tx, role: Role): Promise<Permissions> {
  const grants = storedGrants.parse(role.grants);
  const valid = (await robotsOfApp(db, role.app_id, idsIn(grants))).add('*');
  return {
    grants: grants.filter((grant) => valid.has(grant.robot_id)),
    capabilities: { action_history: role.action_history, assets: role.assets },
    bulk_commands: role.bulk_commands,
    personal_data: role.personal_data,
  };
}

/** The app's robots that either side names. Slugs that are to be granted on "*" are looked for on them all. */
async function robotsNamed(db: Tx, appId: string, before: Permissions, after: Permissions): Promise<PublishedRobot[]> {
  const onAll = after.grants.some((grant) => grant.robot_id === '*');
  const attached = await robotsOfApp(db, appId, onAll ? undefined : idsIn([...before.grants, ...after.grants]));
  return loadRobots(db, [...attached]);
}

function idsIn(grants: Permissions['grants']): string[] {
  return grants.map((grant) => grant.robot_id).filter(isId);
}

function checkAttached({ grants }: Permissions, robots: PublishedRobot[]): void {
  const valid = new Set(['*', ...robots.map((robot) => robot.id)]);
  const message = 'must be "*" or a robot that the app attaches; console_app_update attaches one';
  const violations = grants.flatMap(({ robot_id }, index) =>
    valid.has(robot_id) ? [] : [{ field: `grants[${index}].robot_id`, rule: 'enum', message }],
  );
  if (violations.length > 0) throw invalid(violations);
}
