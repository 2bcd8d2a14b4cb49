import { randomUUID } from 'node:crypto';
import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import { z } from 'zod';
import type { Actor, Deed } from './actor.ts';
import { made, read } from './doors.ts';
import { comesTrue } from './patience.ts';
import { configWith } from './robot.ts';

const revised = z.object({ revision: z.int() });

/** The write was acknowledged, so at the end its row must be there. */
function expectRow({ ledger, installation }: Actor, what: string, query: string, ...values: unknown[]): void {
  ledger.acknowledge(what, async () => (await installation.sql(query, values)).length === 1);
}

const createGroup: Deed = async (actor) => {
  const { doors, dice, org } = actor;
  const input = { name: `${org.tag} ${randomUUID()}` };
  const group = dice.oneIn(2)
    ? read(await doors.rest('POST /api/org/groups', input), made)
    : read(await doors.mcp('console_group_create', input), z.object({ result: made }))?.result;
  if (group)
    expectRow(actor, `The group ${group.id}`, 'SELECT FROM groups WHERE id = $1 AND name = $2', group.id, input.name);
};

/** Each new version also makes the robot's open proposals stale, and holds its commands until the bridge has it. */
const publishConfig: Deed = async (actor) => {
  const { doors, dice, org } = actor;
  const robotId = dice.pick(org.robots).id;
  const config = `/api/robots/${robotId}/config`;
  const marker = `${org.tag} ${randomUUID()}`;
  const source = configWith(marker);
  const draft = read(await doors.rest(`GET ${config}/draft`), revised);
  const put =
    draft && read(await doors.rest(`PUT ${config}/draft`, { source, expected_revision: draft.revision }), revised);
  if (!put || (await doors.rest(`POST ${config}/publish`, { expected_revision: put.revision })).kind !== 'yes') return;
  expectRow(
    actor,
    `Revision ${put.revision} of ${config}`,
    'SELECT FROM config_versions WHERE robot_id = $1 AND strpos(document::text, $2) > 0',
    robotId,
    marker,
  );
};

/** The bytes must come back too, from whichever replica is asked. */
const uploadAsset: Deed = async ({ doors, dice, ledger, org }) => {
  const assets = `/api/robots/${dice.pick(org.robots).id}/assets`;
  const name = `${org.tag}-${randomUUID()}.json`;
  const headers = { [UPLOAD_HEADERS.name]: name, [UPLOAD_HEADERS.kind]: 'other' };
  const asset = read(await doors.rest(`POST ${assets}`, { name }, headers), made);
  if (!asset) return;
  ledger.acknowledge(`The asset ${asset.id}`, () =>
    comesTrue(async () => read(await doors.rest(`GET ${assets}/${asset.id}`), z.object({ name: z.literal(name) }))),
  );
};

export const WRITING = [createGroup, createGroup, uploadAsset, publishConfig];
