import { Refusal } from '@fleetless/contracts/errors';
import type { App, Group, Tx } from '@fleetless/db';
import { z } from 'zod';
import { assignment, findAssignments } from '../identity/index.ts';
import { defineRead, defineWrite, id } from '../operation/index.ts';
import { counted, quoted } from '../runtime/index.ts';
import { app, appId, appTarget, findApp, findGroupForApp, toApp } from './records.ts';

const MAX_LISTED = 100;

const input = z.strictObject({ app_id: appId, group_id: id('The group to move to.') });

const consequences = z.object({
  dropped_count: z.int(),
  dropped_assignments: z.array(assignment).describe(`The first ${MAX_LISTED}.`),
});

export const previewAppMove = defineRead({
  tool: 'console_app_move_preview',
  route: 'GET /api/apps/:app_id/move-preview',
  access: 'admin',
  title: 'Preview moving an app',
  description: 'See who would lose their role if an app moved to another group.',
  input,
  output: consequences,
  run: async ({ db }, { app_id, group_id }) =>
    consequencesOf(db, await findApp(db, app_id), await findGroupForApp(db, group_id)),
});

export const moveApp = defineWrite({
  tool: 'console_app_move',
  route: 'POST /api/apps/:app_id/move',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'app.move',
  title: 'Move an app',
  description: 'Move an app to another group. Its assignments are dropped; its robots, roles and server keys stay.',
  input,
  output: app,
  async plan({ db }, { app_id, group_id }) {
    const row = await findApp(db, app_id);
    const group = await findGroupForApp(db, group_id);
    const preview = consequences.parse(await consequencesOf(db, row, group));
    return {
      summary: `Move the app ${quoted(row.name)} to the group ${quoted(group.name)}`,
      danger: `This drops ${counted(preview.dropped_count, 'assignment')}. Moving it back does not restore them.`,
      target: appTarget(row),
      basis: [row, group],
      preview,
      async apply() {
        await db.assignment.deleteMany({ where: { app_id } });
        return toApp(db, await db.app.update({ where: { id: app_id }, data: { group_id } }));
      },
    };
  },
});

async function consequencesOf(db: Tx, row: App, group: Group): Promise<z.input<typeof consequences>> {
  if (row.group_id === group.id) throw new Refusal('conflict', 'The app is in that group already.');
  const where = { app_id: row.id };
  return {
    dropped_count: await db.assignment.count({ where }),
    dropped_assignments: await findAssignments(db, { where, take: MAX_LISTED }),
  };
}
