import { z } from 'zod';
import { loadRobots } from '../../access/index.ts';
import { defineRead, id, nextCursor, pageInput, pageQuery, toPage } from '../../operation/index.ts';
import { alertRecord } from '../alerts.ts';
import { showAlert } from '../showing.ts';
import { storedAlert } from '../survey.ts';

const state = z.enum(['firing', 'resolved']);

export const listAlerts = defineRead({
  tool: 'console_org_alerts_list',
  route: 'GET /api/org/alerts',
  access: 'admin',
  title: 'List alerts',
  description: 'The alerts of all robots that are firing or have fired, each with its last change.',
  input: z.strictObject({
    robot_id: id('Only this robot.').optional(),
    state: state.optional().describe('Only in this state.'),
    ...pageInput,
  }),
  output: z.object({
    alerts: z.array(alertRecord.extend({ id: z.string(), robot_id: z.string(), robot_name: z.string(), state })),
    next_cursor: nextCursor,
  }),
  async run({ db, robots }, input) {
    const where = { robot_id: input.robot_id, firing: input.state && input.state === 'firing' };
    const { rows, next_cursor } = toPage(await db.alertState.findMany(pageQuery(input, where, 'desc')), input);
    const named = await loadRobots(db, [...new Set(rows.map((row) => row.robot_id))]);
    const byId = new Map(named.map((robot) => [robot.id, robot]));

    const alerts = rows.flatMap((row) => {
      const robot = byId.get(row.robot_id);
      const alert = robot && showAlert(robots, robot, storedAlert(row));
      const { firing, resolved } = state.enum;
      if (!robot || !alert) return [];
      return {
        ...alert,
        id: row.id,
        robot_id: robot.id,
        robot_name: robot.name,
        state: row.firing ? firing : resolved,
      };
    });
    return { alerts, next_cursor };
  },
});
