import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Actor, Deed } from './actor.ts';
import { made, read } from './doors.ts';
import { configWith } from './robot.ts';

const revised = z.object({ revision: z.int() });

/** The write was acknowledged, so at the end its row must be there. */
function expectRow({ ledger }: Actor, what: string, query: string, ...values: unknown[]): void {
  ledger.count('writes acknowledged');
  ledger.debts.push({ rule: 'kept', what, query, values });
}

const createGroup: Deed = async (actor) => {
  const { doors, dice, org } = actor;
  const input = { name: `${org.tag} ${randomUUID()}` };
  const group = dice.oneIn(2)
    ? read(await doors.rest('POST /api/org/groups', input), made)
    : read(await doors.mcp('console_group_create', input), z.object({ result: made }))?.result;
  if (group) expectRow(actor, 'A group', 'SELECT FROM groups WHERE id = $1 AND name = $2', group.id, input.name);
};

/** Each new version also makes the robot's open proposals stale, and holds its commands until the bridge has it. */
const publishConfig: Deed = async (actor) => {
  const { doors, dice, org } = actor;
  const robotId = dice.pick(org.robots).id;
  const config = `/api/robots/${robotId}/config`;
  const source = configWith(`${org.tag} ${randomUUID()}`);
  const draft = read(await doors.rest(`GET ${config}/draft`), revised);
  const put = draft && read(await doors.rest(`PUT ${config}/draft`, { source, expected_revision: draft.revision }), revised);
  if (!put || (await doors.rest(`POST ${config}/publish`, { expected_revision: put.revision })).kind !== 'yes') return;
  expectRow(actor, 'A version', 'SELECT FROM config_versions WHERE robot_id = $1 AND source = $2', robotId, source);
};

export const WRITING = [createGroup, createGroup, createGroup, publishConfig];
