import { Refusal } from '@fleetless/contracts/errors';
import type { Tx } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { counted, newId, quoted } from '../runtime/index.ts';
import { appId, findApp, findRole, roleId, roleTarget } from './records.ts';

const role = z.object({ id: z.string(), app_id: z.string(), name: z.string(), created_at: timestamp });

export const listRoles = defineRead({
  tool: 'console_roles_list',
  route: 'GET /api/apps/:app_id/roles',
  access: 'admin',
  title: 'List roles',
  description: "List an app's roles. console_role_permissions_get shows what one allows.",
  input: z.strictObject({ app_id: appId, ...pageInput }),
  output: z.object({ roles: z.array(role), next_cursor: nextCursor }),
  async run({ db }, { app_id, ...page }) {
    await findApp(db, app_id);
    const query = { ...pageQuery(page, { app_id }), omit: { grants: true } };
    const { rows, next_cursor } = toPage(await db.role.findMany(query), page);
    return { roles: rows, next_cursor };
  },
});

export const createRole = defineWrite({
  tool: 'console_role_create',
  route: 'POST /api/apps/:app_id/roles',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'role.create',
  title: 'Create a role',
  description: 'Create an empty role in an app. Fill it with console_role_permissions_put.',
  input: z.strictObject({ app_id: appId, name: label('Its name.') }),
  output: role,
  async plan({ db }, input) {
    const app = await findApp(db, input.app_id);
    await checkNameIsFree(db, input);
    const data = { id: newId(), ...input };
    return {
      summary: `Create the role ${quoted(input.name)} in the app ${quoted(app.name)}`,
      target: roleTarget(data),
      basis: null,
      apply: () => db.role.create({ data }),
    };
  },
});

export const renameRole = defineWrite({
  tool: 'console_role_update',
  route: 'PATCH /api/apps/:app_id/roles/:role_id',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'role.update',
  title: 'Rename a role',
  description: 'Rename a role. Its permissions and holders stay.',
  input: z.strictObject({ app_id: appId, role_id: roleId, name: label('Its new name.') }),
  output: role,
  async plan({ db }, { app_id, role_id, name }) {
    const row = await findRole(db, { app_id, role_id });
    if (name !== row.name) await checkNameIsFree(db, { app_id, name });
    return {
      summary: `Rename the role ${quoted(row.name)} of the app ${quoted(row.app.name)} to ${quoted(name)}`,
      target: roleTarget(row),
      basis: row,
      apply: () => db.role.update({ where: { id: role_id }, data: { name } }),
    };
  },
});

export const deleteRole = defineWrite({
  tool: 'console_role_delete',
  route: 'DELETE /api/apps/:app_id/roles/:role_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'role.delete',
  title: 'Delete a role',
  description: 'Delete a role. Refused while a person or a server key has it.',
  input: z.strictObject({ app_id: appId, role_id: roleId }),
  output: z.null(),
  async plan({ db }, where) {
    const row = await findRole(db, where);
    const assignments = await db.assignment.count({ where });
    const server_keys = await db.connection.count({ where });
    if (assignments + server_keys > 0) {
      const uses = `${counted(assignments, 'assignment')} and ${counted(server_keys, 'server key')}`;
      throw new Refusal('conflict', `The role has ${uses}. Remove them first.`, { assignments, server_keys });
    }
    return {
      summary: `Delete the role ${quoted(row.name)} of the app ${quoted(row.app.name)}`,
      danger: 'Its permissions are lost, and open invitations no longer give it.',
      target: roleTarget(row),
      basis: row,
      apply: () => db.role.delete({ where: { id: row.id } }).then(() => null),
    };
  },
});

async function checkNameIsFree(db: Tx, where: { app_id: string; name: string }): Promise<void> {
  if (await db.role.findFirst({ where })) {
    throw new Refusal('conflict', `The app has a role named ${quoted(where.name)} already. Choose another name.`);
  }
}
