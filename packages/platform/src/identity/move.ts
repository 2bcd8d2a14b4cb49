import { Refusal } from '@fleetless/contracts/errors';
import type { Group, Tx } from '@fleetless/db';
import { z } from 'zod';
import { passesMcpGate } from '../access/index.ts';
import { defineRead, defineWrite, id } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { assignment, findAssignments } from './assignment.ts';
import { findGroup } from './groups.ts';
import {
  findUser,
  findUserToChange,
  type Person,
  quotedEmail,
  standingOf,
  user,
  userId,
  userTarget,
} from './people.ts';

const input = z.strictObject({ user_id: userId, group_id: id('The group to move to.') });

const consequences = z.object({
  dropped_assignments: z.array(assignment),
  is_admin_after: z.boolean(),
  passes_mcp_gate_after: z.boolean(),
});

export const previewUserMove = defineRead({
  tool: 'console_user_move_preview',
  route: 'GET /api/org/users/:user_id/move-preview',
  access: 'admin',
  title: 'Preview moving a user',
  description: 'See which assignments a person would lose in another group, and whether they could use MCP there.',
  input,
  output: consequences,
  run: async ({ db }, { user_id, group_id }) =>
    consequencesOf(db, await findUser(db, user_id), await findGroup(db, group_id)),
});

export const moveUser = defineWrite({
  tool: 'console_user_move',
  route: 'POST /api/org/users/:user_id/move',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  approvalRule: 'chat; browser into Org Admins',
  action: 'user.move',
  title: 'Move a user',
  description:
    "Move another person to another group. They lose their assignments and must sign in again. In the admins' group they become a developer, never an owner.",
  input,
  output: user,
  async plan(context, { user_id, group_id }) {
    const { db } = context;
    const group = await findGroup(db, group_id);
    const person = await findUserToChange(context, user_id, { leaving: true });
    const preview = consequences.parse(await consequencesOf(db, person, group));
    const lost = 'They lose their assignments, sessions, connections and keys.';
    return {
      summary: `Move ${quotedEmail(person.email)} from the group ${quoted(person.group.name)} to ${quoted(group.name)}`,
      danger: group.is_org_admins ? `They become an admin, with the console and every robot. ${lost}` : lost,
      target: userTarget(person),
      basis: [standingOf(person), group],
      approval: group.is_org_admins ? 'browser' : 'chat',
      preview,
      async apply() {
        await db.assignment.deleteMany({ where: { user_id } });
        await db.identityLink.deleteMany({ where: { user_id } });
        const tier = group.is_org_admins ? 'developer' : null;
        const moved = await db.user.update({ where: { id: user_id }, data: { group_id, tier, vouched_until: null } });
        // Last, since the update waits for a sign-in or a consent under way, whose connection then goes too.
        await db.connection.deleteMany({ where: { user_id } });
        return moved;
      },
    };
  },
});

async function consequencesOf(db: Tx, person: Person, group: Group): Promise<z.input<typeof consequences>> {
  if (person.group_id === group.id) throw new Refusal('conflict', 'This person is in that group already.');
  const tier = group.is_org_admins ? 'developer' : null;
  return {
    // An assignment is always in an app of the person's own group, so none fits another.
    dropped_assignments: await findAssignments(db, { where: { user_id: person.id } }),
    is_admin_after: group.is_org_admins,
    passes_mcp_gate_after: passesMcpGate({ tier, mcp_access: person.mcp_access, mcp_enabled: group.mcp_enabled }),
  };
}
