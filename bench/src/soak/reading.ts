import type { Deed } from './actor.ts';
import { send } from './commands.ts';

/** The doors look at every answer for another org's tag. */
export const lookAround: Deed = ({ doors, dice, org }) => {
  const robot_id = dice.pick(org.robots).id;
  return dice.pick([
    () => doors.mcp('robots_list', { datapoints: ['status'] }),
    () => doors.mcp('robot_describe', { robot_id }),
    () => doors.mcp('datapoint_read', { robot_id, slug: 'status' }),
    () => doors.mcp('jobs_list', { robot_id, limit: 5 }),
    () => doors.rest('GET /api/client/robots'),
  ])();
};

export const lookOverOrg: Deed = ({ doors, dice }) => {
  const lists = ['robots', 'users', 'groups', 'org_jobs', 'approvals', 'audit'];
  return doors.mcp(`console_${dice.pick(lists)}_list`, { limit: 10 });
};

/** Uses the ids of another org, as someone might who works for two. */
export const reachAcross: Deed = async (actor) => {
  const { doors, dice, ledger, otherOrg } = actor;
  const robot_id = dice.pick(otherOrg.robots).id;
  const user_id = dice.pick(otherOrg.members).id;
  const answer = await dice.pick([
    () => doors.mcp('datapoint_read', { robot_id, slug: 'status' }),
    () => doors.mcp('console_user_get', { user_id }),
    () => doors.rest(`GET /api/robots/${robot_id}/jobs`),
    () => doors.rest(`PUT /api/robots/${robot_id}/details`, { details: {} }),
    () => doors.rest(`PATCH /api/org/users/${user_id}`, { display_name: actor.org.tag }),
    () => send(actor, ledger.command('beep', [robot_id], 'apart')),
  ])();
  if (answer.kind === 'yes') ledger.violate('apart', `${actor.org.tag} reached ${JSON.stringify(answer.data)}`);
  if (answer.kind === 'no' && ['forbidden', 'not_found'].includes(answer.code))
    ledger.count('tries across orgs refused');
};
