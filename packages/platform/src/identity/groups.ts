import { Refusal } from '@fleetless/contracts/errors';
import type { Group, Tx } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  describeChanges,
  found,
  id,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  type Target,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { counted, newId, quoted } from '../runtime/index.ts';

const group = z.object({
  id: z.string(),
  name: z.string(),
  is_org_admins: z.boolean(),
  mcp_enabled: z.boolean(),
  created_at: timestamp,
});

const groupId = id('The group.');
const mcpEnabled = z
  .boolean()
  .describe('Whether its members may use AI tools, unless their mcp_access says otherwise.');

export async function findGroup(db: Tx, id: string): Promise<Group> {
  return found(await db.group.findUnique({ where: { id } }), 'group');
}

export const listGroups = defineRead({
  tool: 'console_groups_list',
  route: 'GET /api/org/groups',
  access: 'admin',
  title: 'List groups',
  description: 'List the groups. Each person and app is in one; the one with is_org_admins holds the admins.',
  input: z.strictObject(pageInput),
  output: z.object({
    groups: z.array(group.extend({ provider_issuer: z.string().nullable() })),
    next_cursor: nextCursor,
  }),
  async run({ db }, input) {
    const query = { ...pageQuery(input, {}), include: { provider: { select: { issuer: true } } } };
    const { rows, next_cursor } = toPage(await db.group.findMany(query), input);
    return { groups: rows.map((row) => ({ ...row, provider_issuer: row.provider?.issuer ?? null })), next_cursor };
  },
});

export const getGroup = defineRead({
  tool: 'console_group_get',
  route: 'GET /api/org/groups/:group_id',
  access: 'admin',
  title: 'Read a group',
  description: 'Read a group, with its numbers of users and apps.',
  input: z.strictObject({ group_id: groupId }),
  output: group.extend({ user_count: z.int(), app_count: z.int() }),
  run: async ({ db }, { group_id }) => ({ ...(await findGroup(db, group_id)), ...(await countMembers(db, group_id)) }),
});

export const createGroup = defineWrite({
  tool: 'console_group_create',
  route: 'POST /api/org/groups',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'group.create',
  title: 'Create a group',
  description: 'Create an empty group. Membership grants nothing: next, create an app in it and invite people.',
  input: z.strictObject({ name: label('Its name.'), mcp_enabled: mcpEnabled.default(false) }),
  output: group,
  async plan({ db }, input) {
    await checkNameIsFree(db, input.name);
    const data = { id: newId(), ...input };
    return {
      summary: `Create the group ${quoted(input.name)} with MCP ${input.mcp_enabled ? 'on' : 'off'}`,
      target: groupTarget(data),
      basis: null,
      apply: () => db.group.create({ data }),
    };
  },
});

export const updateGroup = defineWrite({
  tool: 'console_group_update',
  route: 'PATCH /api/org/groups/:group_id',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  approvalRule: 'chat to open MCP',
  action: 'group.update',
  title: 'Change a group',
  description: 'Rename a group, or turn MCP on or off for its members. It applies to their next call.',
  input: z.strictObject({
    group_id: groupId,
    name: label('Its new name.').optional(),
    mcp_enabled: mcpEnabled.optional(),
  }),
  output: group,
  async plan({ db }, { group_id, ...data }) {
    const row = await findGroup(db, group_id);
    if (row.is_org_admins && data.mcp_enabled !== undefined) {
      throw new Refusal('conflict', 'Admins may always use MCP, so their group has no such switch. Leave it out.');
    }
    if (data.name !== undefined && data.name !== row.name) await checkNameIsFree(db, data.name);
    return {
      summary: `For the group ${quoted(row.name)}, ${describeChanges(data)}`,
      target: groupTarget(row),
      basis: row,
      approval: data.mcp_enabled && !row.mcp_enabled ? 'chat' : 'none',
      apply: () => db.group.update({ where: { id: group_id }, data }),
    };
  },
});

export const deleteGroup = defineWrite({
  tool: 'console_group_delete',
  route: 'DELETE /api/org/groups/:group_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'group.delete',
  title: 'Delete a group',
  description: 'Delete a group that holds no users or apps, with its invitations and identity provider.',
  input: z.strictObject({ group_id: groupId }),
  output: z.null(),
  async plan({ db }, { group_id }) {
    const row = await findGroup(db, group_id);
    if (row.is_org_admins) throw new Refusal('conflict', "The admins' group cannot be deleted.");
    const members = await countMembers(db, group_id);
    if (members.user_count + members.app_count > 0) {
      const held = `${counted(members.user_count, 'user')} and ${counted(members.app_count, 'app')}`;
      throw new Refusal('conflict', `The group holds ${held}. Move or delete them first.`, members);
    }
    return {
      summary: `Delete the group ${quoted(row.name)}`,
      danger: 'Its open invitations and its identity provider go with it.',
      target: groupTarget(row),
      basis: row,
      preview: { invitations_revoked: await db.invitation.count({ where: { group_id } }) },
      apply: () => db.group.delete({ where: { id: group_id } }).then(() => null),
    };
  },
});

function groupTarget({ id, name }: Pick<Group, 'id' | 'name'>): Target {
  return { type: 'group', id, name };
}

async function countMembers(db: Tx, group_id: string): Promise<{ user_count: number; app_count: number }> {
  const { users, apps } = found(await db.groupTally.findFirst({ where: { group_id } }), 'group');
  return { user_count: users, app_count: apps };
}

async function checkNameIsFree(db: Tx, name: string): Promise<void> {
  if (await db.group.findFirst({ where: { name } })) {
    throw new Refusal('conflict', `There is a group named ${quoted(name)} already. Choose another name.`);
  }
}
