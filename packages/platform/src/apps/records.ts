import { Refusal } from '@fleetless/contracts/errors';
import type { App, Group, Role, Tx } from '@fleetless/db';
import { z } from 'zod';
import { robotsOfApp } from '../access/index.ts';
import { findGroup } from '../identity/index.ts';
import { found, id, label, type Target, timestamp } from '../operation/index.ts';

export const appId = id('The app.');
export const roleId = id('A role of that app.');

export const branding = z.strictObject({
  title: label("Shown in place of the app's name.").optional(),
  color: z
    .string()
    .regex(/^#[\da-fA-F]{6}$/)
    .optional()
    .describe('Accent, like #0a66c2.'),
});

export const appSummary = z.object({ id: z.string(), name: z.string(), group_id: z.string(), created_at: timestamp });

export const app = appSummary.extend({
  branding,
  robot_ids: z.array(z.string()),
  roles: z.array(z.object({ id: z.string(), name: z.string() })),
});

export async function findApp(db: Tx, id: string): Promise<App> {
  return found(await db.app.findUnique({ where: { id } }), 'app');
}

export async function findRole(db: Tx, ids: { app_id: string; role_id: string }): Promise<Role & { app: App }> {
  const app = await findApp(db, ids.app_id);
  return { ...found(await db.role.findFirst({ where: { id: ids.role_id, app_id: app.id } }), 'role in this app'), app };
}

export async function findGroupForApp(db: Tx, id: string): Promise<Group> {
  const group = await findGroup(db, id);
  if (group.is_org_admins) {
    throw new Refusal('conflict', "The admins' group cannot own apps: admins have every robot. Choose another group.");
  }
  return group;
}

export async function toApp(db: Tx, row: App): Promise<z.input<typeof app>> {
  return {
    ...row,
    branding: branding.parse(row.branding),
    robot_ids: [...(await robotsOfApp(db, row.id))].toSorted(),
    roles: await db.role.findMany({
      where: { app_id: row.id },
      select: { id: true, name: true },
      orderBy: { id: 'asc' },
    }),
  };
}

export function appTarget({ id, name }: Pick<App, 'id' | 'name'>): Target {
  return { type: 'app', id, name };
}

export function roleTarget({ id, name }: Pick<Role, 'id' | 'name'>): Target {
  return { type: 'role', id, name };
}
