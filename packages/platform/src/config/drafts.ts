import { issueSchema } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { defineWrite, type TxContext } from '../operation/index.ts';
import { findRobot, robotInput, robotTarget, storedIntrospection } from '../robots/index.ts';
import { quoted } from '../runtime/index.ts';
import { originsOf, sourceFor, withPasswords } from './sources.ts';
import { checkRevision, type Draft, findDraft, KEPT_REVISIONS, latestDraft, saveDraft, serial } from './store.ts';
import { defineTextRead } from './text-read.ts';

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
  const introspection = await storedIntrospection(context.db, robotId);
  return { revision: draft.revision, issues: await context.texts.run('issuesOf', draft.source, introspection) };
}

async function etag(context: TxContext, input: { robot_id: string; revision?: number }): Promise<unknown> {
  return [input.robot_id, input.revision ?? (await latestDraft(context, input.robot_id)).revision];
}

export const getDraft = defineTextRead({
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
    const { robot, latest, draft, introspection } = await context.transaction(async (db) => {
      const robot = await findRobot(db, robot_id);
      const latest = await latestDraft({ ...context, db }, robot_id);
      const draft = revision === undefined ? latest : await findDraft({ ...context, db }, robot_id, revision);
      return { robot, latest, draft, introspection: await storedIntrospection(db, robot_id) };
    });
    if (!draft) {
      const kept = `The last ${KEPT_REVISIONS} are kept, and the latest is ${latest.revision}.`;
      throw new Refusal('not_found', `There is no revision ${revision}. ${kept}`);
    }
    return {
      source: await sourceFor(context, draft.source, `r${draft.revision}`),
      revision: draft.revision,
      issues: draft.revision === 0 ? [] : await context.texts.run('issuesOf', draft.source, introspection),
      latest_revision: latest.revision,
      published_version: robot.published_version,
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
    const text = await withPasswords(context.texts, input.source, await originsOf(context, robot.id, input.source));
    return {
      summary: `Save revision ${draft.revision + 1} of the draft configuration of ${quoted(robot.name)}`,
      target: robotTarget(robot),
      basis: draft.revision,
      apply: () => saveRevision(context, robot.id, draft, { source: text }),
    };
  },
});

export const validateConfig = defineTextRead({
  tool: 'console_config_validate',
  route: 'POST /api/robots/:robot_id/config/validate',
  access: 'admin',
  title: 'Validate a configuration',
  description:
    'Check a fleetless.yaml, also against the ROS graph and types stored for the robot. Returns every issue with its line and the fix. Saves nothing.',
  input: robotInput.extend({ source }),
  output: z.object({ issues }),
  async run({ transaction, vault, texts }, { robot_id, source }) {
    const { origins, introspection } = await transaction(async (db) => {
      await findRobot(db, robot_id);
      const origins = await originsOf({ db, vault }, robot_id, source);
      return { origins, introspection: await storedIntrospection(db, robot_id) };
    });
    return { issues: await texts.run('issuesOf', await withPasswords(texts, source, origins), introspection) };
  },
});

export const suggestSource = defineTextRead({
  tool: 'console_config_suggest',
  route: 'GET /api/robots/:robot_id/config/suggestion',
  access: 'admin',
  title: 'Suggest a configuration',
  description:
    'Get a starting fleetless.yaml from the ROS graph that console_introspection_refresh stored, with commands commented out. Saves nothing: edit it, then use console_config_draft_put.',
  input: robotInput,
  output: z.object({ source: z.string() }),
  async run({ transaction, texts }, { robot_id }) {
    const { graph, types } = await transaction(async (db) => {
      await findRobot(db, robot_id);
      return storedIntrospection(db, robot_id);
    });
    if (!graph) {
      const advice = 'Connect its bridge, call console_introspection_refresh, and ask again.';
      throw new Refusal('no_data', `The robot has not listed its ROS graph yet. ${advice}`);
    }
    return { source: await texts.run('suggestConfig', graph, types) };
  },
});
