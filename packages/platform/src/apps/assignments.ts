import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import {
  assignment,
  findAssignments,
  findUser,
  findUserToChange,
  quotedEmail,
  standingOf,
  userId,
  userTarget,
} from '../identity/index.ts';
import { defineRead, defineWrite, found, nextCursor, pageInput, pageQuery, toPage } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { appId, findRole, roleId } from './records.ts';

export const listAssignments = defineRead({
  tool: 'console_assignments_list',
  route: 'GET /api/org/users/:user_id/assignments',
  access: 'admin',
  title: "List a user's roles",
  description: 'List the role that a person has in each app. A member with none sees no robots.',
  input: z.strictObject({ user_id: userId, ...pageInput }),
  output: z.object({ assignments: z.array(assignment), next_cursor: nextCursor }),
  async run({ db }, { user_id, ...page }) {
    await findUser(db, user_id);
    const { rows, next_cursor } = toPage(await findAssignments(db, pageQuery(page, { user_id })), page);
    return { assignments: rows, next_cursor };
  },
});

export const putAssignment = defineWrite({
  tool: 'console_assignment_put',
  route: 'PUT /api/org/users/:user_id/assignments/:app_id',
  access: 'admin',
  effect: 'idempotent',
  approval: 'chat',
  action: 'assignment.put',
  title: 'Give a user a role',
  description: 'Give a person a role in an app of their own group, in place of any role they had there.',
  input: z.strictObject({ user_id: userId, app_id: appId, role_id: roleId }),
  output: assignment,
  async plan(context, { user_id, app_id, role_id }) {
    const { db } = context;
    const person = await findUserToChange(context, user_id);
    const role = await findRole(db, { app_id, role_id });
    if (role.app.group_id !== person.group_id) {
      throw new Refusal(
        'conflict',
        `The app is not in this person's group, ${quoted(person.group.name)}. Choose one that is, or move the person.`,
      );
    }
    const where = { org_id_user_id_app_id: { org_id: person.org_id, user_id, app_id } };
    const [before] = await findAssignments(db, { where: { user_id, app_id } });
    const replacing = before && before.role_id !== role_id ? `, in place of ${quoted(before.role_name)}` : '';
    const create = { group_id: person.group_id, user_id, app_id, role_id };
    return {
      summary: `Give ${quotedEmail(person.email)} the role ${quoted(role.name)} in the app ${quoted(role.app.name)}${replacing}`,
      target: userTarget(person),
      basis: [standingOf(person), role, before],
      async apply() {
        const row = await db.assignment.upsert({ where, create, update: { role_id } });
        return { ...row, email: person.email, app_name: role.app.name, role_name: role.name };
      },
    };
  },
});

export const deleteAssignment = defineWrite({
  tool: 'console_assignment_delete',
  route: 'DELETE /api/org/users/:user_id/assignments/:app_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'assignment.delete',
  title: "Take a user's role away",
  description: 'Take away the role that a person has in an app.',
  input: z.strictObject({ user_id: userId, app_id: appId }),
  output: z.null(),
  async plan(context, { user_id, app_id }) {
    const { db } = context;
    const person = await findUserToChange(context, user_id);
    const row = found((await findAssignments(db, { where: { user_id, app_id } }))[0], 'assignment');
    return {
      summary: `Take the role ${quoted(row.role_name)} in the app ${quoted(row.app_name)} from ${quotedEmail(person.email)}`,
      danger: 'They lose what it grants with their next call.',
      target: userTarget(person),
      basis: row,
      apply: () => db.assignment.delete({ where: { id: row.id } }).then(() => null),
    };
  },
});
