import { Refusal } from '@fleetless/contracts/errors';
import type { McpAccess } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  describeChanges,
  email,
  id,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  toPage,
} from '../operation/index.ts';
import {
  checkNotLastOwner,
  findUser,
  findUserToChange,
  mcpAccess,
  type Person,
  quotedEmail,
  standingOf,
  tier,
  user,
  userId,
  userTarget,
} from './people.ts';

export const listUsers = defineRead({
  tool: 'console_users_list',
  route: 'GET /api/org/users',
  access: 'admin',
  title: 'List users',
  description: 'List the people who have an account, or find one by email. To add one, use console_invitation_create.',
  input: z.strictObject({
    group_id: id('Only this group.').optional(),
    email: email('Only this address.').optional(),
    search: z.string().max(254).optional().describe('Part of an address or name.'),
    ...pageInput,
  }),
  output: z.object({ users: z.array(user), next_cursor: nextCursor }),
  async run({ db }, { group_id, email, search, ...page }) {
    const holds = { contains: search?.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
    const where = { group_id, email, OR: search ? [{ email: holds }, { display_name: holds }] : undefined };
    const { rows, next_cursor } = toPage(await db.user.findMany(pageQuery(page, where)), page);
    return { users: rows, next_cursor };
  },
});

export const getUser = defineRead({
  tool: 'console_user_get',
  route: 'GET /api/org/users/:user_id',
  access: 'admin',
  title: 'Read a user',
  description: "Read a person's email, group, mcp_access and, for an admin, tier.",
  input: z.strictObject({ user_id: userId }),
  output: user,
  run: ({ db }, { user_id }) => findUser(db, user_id),
});

export const updateUser = defineWrite({
  tool: 'console_user_update',
  route: 'PATCH /api/org/users/:user_id',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  approvalRule: 'chat to open MCP',
  action: 'user.update',
  title: 'Change a user',
  description: "Change another person's name, or whether they may use AI tools. It applies to their next call.",
  input: z.strictObject({
    user_id: userId,
    display_name: label('Their name.').nullable().optional().describe('Their name; null clears it.'),
    mcp_access: mcpAccess.optional().describe("default follows the group's mcp_enabled. Admins always pass."),
  }),
  output: user,
  async plan(context, { user_id, ...data }) {
    const person = await findUserToChange(context, user_id);
    return {
      summary: `For ${quotedEmail(person.email)}, ${describeChanges(data)}`,
      target: userTarget(person),
      basis: standingOf(person),
      approval: opensMcp(person, data.mcp_access) ? 'chat' : 'none',
      apply: () => context.db.user.update({ where: { id: user_id }, data }),
    };
  },
});

/** `allowed` counts even for someone who passes today, since it outlasts the closing of their group. */
function opensMcp({ mcp_access: before, group }: Person, after: McpAccess | undefined): boolean {
  if (after === 'allowed') return before !== 'allowed';
  return after === 'default' && before === 'denied' && group.mcp_enabled;
}

export const deleteUser = defineWrite({
  tool: 'console_user_delete',
  route: 'DELETE /api/org/users/:user_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'user.delete',
  title: 'Delete a user',
  description: "Delete another person's account, assignments and connections. Their audit records stay.",
  input: z.strictObject({ user_id: userId }),
  output: z.null(),
  async plan(context, { user_id }) {
    const person = await findUserToChange(context, user_id, { leaving: true });
    return {
      summary: `Delete the account of ${quotedEmail(person.email)}`,
      danger: 'They are signed out everywhere and lose their roles and keys. This cannot be undone.',
      target: userTarget(person),
      basis: standingOf(person),
      apply: () => context.db.user.delete({ where: { id: user_id } }).then(() => null),
    };
  },
});

export const putTier = defineWrite({
  tool: null,
  route: 'PUT /api/org/users/:user_id/tier',
  access: 'owner',
  effect: 'idempotent',
  approval: 'browser',
  action: 'user.set_tier',
  title: "Set an admin's tier",
  description: 'Make an admin an owner, or a developer. An owner may step down while another remains.',
  input: z.strictObject({ user_id: userId, tier: tier.describe('The new tier.') }),
  output: user,
  async plan({ db }, { user_id, tier }) {
    const person = await findUser(db, user_id);
    if (person.tier === null) {
      throw new Refusal('conflict', "Only admins have a tier. Move this person into the admins' group first.");
    }
    if (tier !== 'owner') await checkNotLastOwner(db, person);
    return {
      summary: `For ${quotedEmail(person.email)}, ${describeChanges({ tier })}`,
      target: userTarget(person),
      basis: standingOf(person),
      apply: () => db.user.update({ where: { id: user_id }, data: { tier } }),
    };
  },
});
