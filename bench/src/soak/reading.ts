import sharp from 'sharp';
import { z } from 'zod';
import type { Deed } from './actor.ts';
import { send } from './commands.ts';
import { read } from './doors.ts';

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

/** Every robot has the same camera under the same slug, so only the picture tells whose it is. */
export const lookThroughCamera: Deed = async ({ doors, dice, ledger, org }) => {
  const { id: robot_id, pictureWidth } = dice.pick(org.robots);
  const answer = await (dice.oneIn(2)
    ? doors.mcp('camera_snapshot', { robot_id, slug: 'front' })
    : doors.rest(`GET /api/robots/${robot_id}/cameras/front/snapshot`));
  const image = read(answer, z.instanceof(Buffer));
  if (!image) return;
  const { width } = await sharp(image).metadata();
  if (width === pictureWidth) ledger.count('frames seen');
  else ledger.violate('apart', `Robot ${robot_id} showed a frame ${width} wide, and its own are ${pictureWidth}.`);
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
    () => doors.mcp('camera_snapshot', { robot_id, slug: 'front' }),
    () => doors.rest(`GET /api/robots/${robot_id}/cameras/front/snapshot`),
    () => send(actor, ledger.command('beep', [robot_id], 'apart')),
    () => send(actor, ledger.command('crawl', [robot_id], 'apart')),
  ])();
  if (answer.kind === 'yes') ledger.violate('apart', `${actor.org.tag} reached ${JSON.stringify(answer.data)}`);
  if (answer.kind === 'no' && ['forbidden', 'not_found'].includes(answer.code))
    ledger.count('tries across orgs refused');
};
