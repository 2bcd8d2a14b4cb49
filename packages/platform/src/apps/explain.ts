import { invalid } from '@fleetless/contracts/errors';
import type { Tx } from '@fleetless/db';
import { z } from 'zod';
import {
  ADMIN_GRANT,
  type Grant,
  grantOfRole,
  loadRobots,
  type PublishedRobot,
  passesMcpGate,
  rightsOn,
} from '../access/index.ts';
import { assignment, findAssignments, findUser, type Person, userId } from '../identity/index.ts';
import { defineRead, found, id, slug } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';

const verdict = z.object({ passes: z.boolean(), reason: z.string() });

const roleCheck = verdict.extend({
  rights: z
    .object({
      action_history: z.boolean(),
      assets: z.boolean(),
      bulk_commands: z.boolean(),
      personal_data: z.boolean(),
    })
    .nullable(),
  assignments: z.array(assignment.extend(verdict.shape)),
});

export const explainAccess = defineRead({
  tool: 'console_user_access_explain',
  route: 'GET /api/org/users/:user_id/access',
  access: 'admin',
  title: "Explain a user's access",
  description:
    'Learn why a person can or cannot use MCP and, given a robot and perhaps a slug, which of their roles grants it or why none does. Use it when someone is refused.',
  input: z.strictObject({
    user_id: userId,
    robot_id: id('A robot to check.').optional(),
    slug: slug('A slug of that robot.').optional(),
  }),
  output: z.object({ email: z.string(), gate: verdict, role: roleCheck.nullable() }),
  async run({ db }, { user_id, robot_id, slug }) {
    if (slug !== undefined && robot_id === undefined) {
      throw invalid([{ field: 'robot_id', rule: 'required', message: 'is required with slug' }]);
    }
    const person = await findUser(db, user_id);
    const robot = robot_id && found((await loadRobots(db, [robot_id]))[0], 'robot');
    return {
      email: person.email,
      gate: { passes: passesMcpGate({ ...person, mcp_enabled: person.group.mcp_enabled }), reason: gateReason(person) },
      role: robot ? await checkRoles(db, person, robot, slug) : null,
    };
  },
});

function gateReason({ tier, mcp_access, group }: Person): string {
  if (tier !== null) return 'Admins always pass.';
  if (mcp_access !== 'default') return `Their own mcp_access is "${mcp_access}", whatever their group says.`;
  return `Their mcp_access is "default", and their group ${quoted(group.name)} has MCP ${group.mcp_enabled ? 'on' : 'off'}.`;
}

async function checkRoles(
  db: Tx,
  person: Person,
  robot: PublishedRobot,
  slug: string | undefined,
): Promise<z.input<typeof roleCheck>> {
  const grants: Grant[] = person.tier === null ? [] : [ADMIN_GRANT];
  const assignments: z.input<typeof roleCheck>['assignments'] = [];
  for (const row of await findAssignments(db, { where: { user_id: person.id } })) {
    const grant = await grantOfRole(db, row.role_id, [robot.id]);
    const attached = (await db.appRobot.count({ where: { app_id: row.app_id, robot_id: robot.id } })) > 0;
    const reason = attached ? grantReason(grant, robot.id, slug) : 'The app does not attach the robot.';
    grants.push(grant);
    assignments.push({ ...row, passes: grant.covers(robot.id, slug), reason });
  }

  const refused = (reason: string): z.input<typeof roleCheck> => ({ passes: false, reason, rights: null, assignments });
  if (slug !== undefined && !robot.exposures.has(slug)) {
    return refused(`The robot has published no slug ${quoted(slug)}, so nobody can use it.`);
  }
  const rights = rightsOn(grants, robot.id, slug);
  if (!rights)
    return refused(assignments.length > 0 ? 'None of their roles grants it.' : 'They have no role in any app.');
  const reason = person.tier === null ? 'A role grants it.' : 'Admins have every robot and slug.';
  return {
    passes: true,
    reason: `${reason} A command also needs robots:control on the connection.`,
    rights,
    assignments,
  };
}

function grantReason(grant: Grant, robotId: string, slug: string | undefined): string {
  if (grant.covers(robotId, slug)) return 'The role grants it.';
  return grant.covers(robotId)
    ? 'The role grants the robot, but not this slug.'
    : 'The role has no grant for the robot.';
}
