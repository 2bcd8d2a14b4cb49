import { issueSchema, parseConfig, suggestConfig } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { defineRead, defineWrite, type TxContext } from '../operation/index.ts';
import { findRobot, robotInput, robotTarget, storedIntrospection } from '../robots/index.ts';
import { quoted } from '../runtime/index.ts';
import { sourceFor, withPasswords } from './sources.ts';
import { checkRevision, type Draft, findDraft, KEPT_REVISIONS, latestDraft, saveDraft, serial } from './store.ts';

const issues = z.array(issueSchema);
const source = z.string().describe('The complete fleetless.yaml.');

export const savedDraft = z.object({ revision: z.int(), issues });

/** Stores a text as the revision after `previous`, whatever is wrong with it. */
export async function saveRevision(
  context: TxContext,
  robotId: string,
  previous: Draft,
  changes: Partial<Draft>,
): Promise<z.input<typeof savedDraft>> {
  const draft = { ...previous, ...changes, revision: previous.revision + 1 };
  await saveDraft(context, robotId, draft);
  return { revision: draft.revision, issues: await issuesOf(context, robotId, draft.source) };
}

async function issuesOf({ db }: TxContext, robotId: string, text: string): Promise<z.input<typeof issues>> {
  return parseConfig(text, await storedIntrospection(db, robotId)).issues;
}

async function etag(context: TxContext, input: { robot_id: string; revision?: number }): Promise<unknown> {
  return [input.robot_id, input.revision ?? (await latestDraft(context, input.robot_id)).revision];
}

export const getDraft = defineRead({
  tool: 'console_config_draft_get',
  route: 'GET /api/robots/:robot_id/config/draft',
  access: 'admin',
  title: 'Read the draft configuration',
  description:
    "Read a robot's draft fleetless.yaml with its issues. Revision 0 means none yet: start from console_config_suggest. A camera password reads as a placeholder; leave it in place to keep the password, unless the host changes.",
  input: robotInput.extend({
    revision: serial
      .min(1)
      .optional()
      .describe(`One of the last ${KEPT_REVISIONS}, to undo a put. Default: the latest.`),
  }),
  output: savedDraft.extend({ source: z.string(), latest_revision: z.int(), published_version: z.int() }),
  etag,
  async run(context, { robot_id, revision }) {
    const { published_version } = await findRobot(context.db, robot_id);
    const latest = await latestDraft(context, robot_id);
    const draft = revision === undefined ? latest : await findDraft(context, robot_id, revision);
    if (!draft) {
      const kept = `The last ${KEPT_REVISIONS} are kept, and the latest is ${latest.revision}.`;
      throw new Refusal('not_found', `There is no revision ${revision}. ${kept}`);
    }
    return {
      source: sourceFor(context.caller, draft.source, `r${draft.revision}`),
      revision: draft.revision,
      issues: draft.revision === 0 ? [] : await issuesOf(context, robot_id, draft.source),
      latest_revision: latest.revision,
      published_version,
    };
  },
});

export const putDraft = defineWrite({
  tool: 'console_config_draft_put',
  route: 'PUT /api/robots/:robot_id/config/draft',
  access: 'admin',
  effect: 'idempotent',
  approval: 'none',
  action: 'config.draft_put',
  title: 'Save the draft configuration',
  description:
    "Replace the whole text of a robot's draft fleetless.yaml; there are no partial edits. It is saved even with errors, which come back as issues. The robot changes only at console_config_publish.",
  input: robotInput.extend({
    source,
    expected_revision: serial.optional().describe('The revision you read. Default 0: there is no draft yet.'),
  }),
  output: savedDraft,
  etag,
  async plan(context, input) {
    const robot = await findRobot(context.db, input.robot_id);
    const draft = await latestDraft(context, robot.id);
    checkRevision(draft, input.expected_revision ?? (context.matched ? draft.revision : 0));
    const text = await withPasswords(context, robot.id, input.source);
    return {
      summary: `Save revision ${draft.revision + 1} of the draft configuration of ${quoted(robot.name)}`,
      target: robotTarget(robot),
      basis: draft.revision,
      apply: () => saveRevision(context, robot.id, draft, { source: text }),
    };
  },
});

export const validateConfig = defineRead({
  tool: 'console_config_validate',
  route: 'POST /api/robots/:robot_id/config/validate',
  access: 'admin',
  title: 'Validate a configuration',
  description:
    'Check a fleetless.yaml, also against the ROS graph and types stored for the robot. Returns every issue with its line and the fix. Saves nothing.',
  input: robotInput.extend({ source }),
  output: z.object({ issues }),
  async run(context, input) {
    const robot = await findRobot(context.db, input.robot_id);
    return { issues: await issuesOf(context, robot.id, await withPasswords(context, robot.id, input.source)) };
  },
});

export const suggestSource = defineRead({
  tool: 'console_config_suggest',
  route: 'GET /api/robots/:robot_id/config/suggestion',
  access: 'admin',
  title: 'Suggest a configuration',
  description:
    'Get a starting fleetless.yaml from the ROS graph that console_introspection_refresh stored, with commands commented out. Saves nothing: edit it, then use console_config_draft_put.',
  input: robotInput,
  output: z.object({ source: z.string() }),
  async run({ db }, { robot_id }) {
    await findRobot(db, robot_id);
    const { graph, types } = await storedIntrospection(db, robot_id);
    if (!graph) {
      const advice = 'Connect its bridge, call console_introspection_refresh, and ask again.';
      throw new Refusal('no_data', `The robot has not listed its ROS graph yet. ${advice}`);
    }
    return { source: suggestConfig(graph, types) };
  },
});
