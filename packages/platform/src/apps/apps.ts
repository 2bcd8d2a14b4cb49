import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  describeChanges,
  id,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  toPage,
} from '../operation/index.ts';
import { checkQuota } from '../org/index.ts';
import { counted, newId, quoted } from '../runtime/index.ts';
import { changeAttachments, compareAttachments } from './attachments.ts';
import { app, appId, appSummary, appTarget, branding, findApp, findGroupForApp, toApp } from './records.ts';

const FIRST_ROLES = ['observe', 'operate'];

const robotIds = z.array(id('A robot.')).max(10_000);

export const listApps = defineRead({
  tool: 'console_apps_list',
  route: 'GET /api/apps',
  access: 'admin',
  title: 'List apps',
  description:
    "List the apps. An app attaches robots and holds the roles that give its group's members access to them.",
  input: z.strictObject({ group_id: id('Only this group.').optional(), ...pageInput }),
  output: z.object({ apps: z.array(appSummary), next_cursor: nextCursor }),
  async run({ db }, { group_id, ...page }) {
    const { rows, next_cursor } = toPage(await db.app.findMany(pageQuery(page, { group_id })), page);
    return { apps: rows, next_cursor };
  },
});

export const getApp = defineRead({
  tool: 'console_app_get',
  route: 'GET /api/apps/:app_id',
  access: 'admin',
  title: 'Read an app',
  description: 'Read an app with its robot_ids, roles and login branding.',
  input: z.strictObject({ app_id: appId }),
  output: app,
  run: async ({ db }, { app_id }) => toApp(db, await findApp(db, app_id)),
});

export const createApp = defineWrite({
  tool: 'console_app_create',
  route: 'POST /api/apps',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'app.create',
  title: 'Create an app',
  description:
    'Create an app. It comes with the empty roles observe and operate: fill them with console_role_permissions_put.',
  input: z.strictObject({
    name: label('Its name.'),
    group_id: id("The group whose members can get its roles; not the admins'."),
    robot_ids: robotIds.default([]).describe('The robots that its roles can grant.'),
  }),
  output: app,
  async plan({ db }, { name, group_id, robot_ids }) {
    const group = await findGroupForApp(db, group_id);
    const data = { id: newId(), name, group_id };
    const change = await compareAttachments(db, data.id, robot_ids);
    await checkQuota(db, 'apps');
    return {
      summary: `Create the app ${quoted(name)} in the group ${quoted(group.name)}, with ${counted(change.attached.length, 'robot')}`,
      target: appTarget(data),
      basis: null,
      async apply() {
        const row = await db.app.create({ data });
        await db.role.createMany({ data: FIRST_ROLES.map((name) => ({ id: newId(), app_id: row.id, name })) });
        await changeAttachments(db, row.id, change);
        return toApp(db, row);
      },
    };
  },
});

export const updateApp = defineWrite({
  tool: 'console_app_update',
  route: 'PATCH /api/apps/:app_id',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  approvalRule: 'chat to change robots',
  action: 'app.update',
  title: 'Change an app',
  description: "Change an app's name, robots or login branding. A detached robot also leaves its roles' grants.",
  input: z.strictObject({
    app_id: appId,
    name: label('Its new name.').optional(),
    robot_ids: robotIds.optional().describe('The complete new list of robots.'),
    branding: branding.optional().describe('The look of its login page, replaced whole.'),
  }),
  output: app,
  async plan({ db }, { app_id, robot_ids, name, branding }) {
    const row = await findApp(db, app_id);
    const change = robot_ids ? await compareAttachments(db, app_id, robot_ids) : { attached: [], detached: [] };
    const steps = [
      name !== undefined && describeChanges({ name }),
      branding && 'replace its branding',
      change.attached.length > 0 && `attach ${counted(change.attached.length, 'robot')}`,
      change.detached.length > 0 && `detach ${counted(change.detached.length, 'robot')}`,
    ];
    const changesRobots = change.attached.length + change.detached.length > 0;
    return {
      summary: `For the app ${quoted(row.name)}, ${steps.filter(Boolean).join(', ') || 'change nothing'}`,
      danger: change.attached.length > 0 ? 'Roles that grant "*" reach the attached robots at once.' : null,
      target: appTarget(row),
      basis: row,
      approval: changesRobots ? 'chat' : 'none',
      preview: changesRobots ? change : undefined,
      async apply() {
        await changeAttachments(db, app_id, change);
        return toApp(db, await db.app.update({ where: { id: app_id }, data: { name, branding } }));
      },
    };
  },
});

export const deleteApp = defineWrite({
  tool: 'console_app_delete',
  route: 'DELETE /api/apps/:app_id',
  access: 'owner',
  effect: 'destructive',
  approval: 'chat',
  action: 'app.delete',
  title: 'Delete an app',
  description: 'Owners only. Delete an app with its roles, assignments, OAuth clients and server keys. Robots stay.',
  input: z.strictObject({ app_id: appId }),
  output: z.null(),
  async plan({ db }, { app_id }) {
    const row = await findApp(db, app_id);
    const where = { app_id };
    return {
      summary: `Delete the app ${quoted(row.name)}`,
      danger: 'Its people, clients and server keys lose their access at once. This cannot be undone.',
      target: appTarget(row),
      basis: row,
      preview: {
        roles: await db.role.count({ where }),
        assignments: await db.assignment.count({ where }),
        oauth_clients: await db.appClient.count({ where }),
        server_keys: await db.connection.count({ where: { app_id, kind: 'server_key' } }),
      },
      apply: () => db.app.delete({ where: { id: app_id } }).then(() => null),
    };
  },
});
