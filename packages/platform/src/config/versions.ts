import { Refusal } from '@fleetless/contracts/errors';
import type { ConfigVersion } from '@fleetless/db';
import { z } from 'zod';
import { defineRead, defineWrite, nextCursor, pageLimit, timestamp, toPage } from '../operation/index.ts';
import { findRobot, robotInput, robotTarget } from '../robots/index.ts';
import { quoted } from '../runtime/index.ts';
import { savedDraft, saveRevision } from './drafts.ts';
import { sourceFor } from './sources.ts';
import { findVersion, latestDraft, type Store, serial } from './store.ts';
import { defineTextRead } from './text-read.ts';

const versionInput = robotInput.extend({ version: serial.min(1).describe('The version number.') });
const listed = z.object({ version: z.int(), published_by: z.string(), created_at: timestamp });

async function requireVersion(store: Store, robotId: string, version: number): Promise<ConfigVersion> {
  const row = await findVersion(store, robotId, version);
  if (!row) throw new Refusal('not_found', `There is no version ${version}. List them to find the right one.`);
  return row;
}

export const listVersions = defineRead({
  tool: 'console_config_versions_list',
  route: 'GET /api/robots/:robot_id/config/versions',
  access: 'admin',
  title: 'List configuration versions',
  description: "List a robot's published configurations, newest first. The newest is in force.",
  input: robotInput.extend({
    cursor: z
      .string()
      .regex(/^\d{1,9}$/)
      .optional()
      .describe('next_cursor of the page before.'),
    limit: pageLimit,
  }),
  output: z.object({ versions: z.array(listed), next_cursor: nextCursor }),
  async run({ db }, { robot_id, cursor, limit }) {
    await findRobot(db, robot_id);
    const versions = await db.configVersion.findMany({
      where: { robot_id, ...(cursor !== undefined && { version: { lt: Number(cursor) } }) },
      select: { version: true, published_by: true, created_at: true },
      orderBy: { version: 'desc' },
      take: limit + 1,
    });
    const numbered = versions.map((row) => ({ ...row, id: String(row.version) }));
    const { rows, next_cursor } = toPage(numbered, { limit });
    return { versions: rows, next_cursor };
  },
});

export const getVersion = defineTextRead({
  tool: 'console_config_version_get',
  route: 'GET /api/robots/:robot_id/config/versions/:version',
  access: 'admin',
  title: 'Read a configuration version',
  description: 'Read the fleetless.yaml of one published version.',
  input: versionInput,
  output: listed.extend({ source: z.string() }),
  async run(context, { robot_id, version }) {
    const row = await context.transaction(async (db) => {
      await findRobot(db, robot_id);
      return requireVersion({ ...context, db }, robot_id, version);
    });
    return { ...row, source: await sourceFor(context, row.source, `v${version}`) };
  },
});

export const restoreVersion = defineWrite({
  tool: 'console_config_version_restore',
  route: 'POST /api/robots/:robot_id/config/versions/:version/restore',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'config.restore',
  title: 'Restore a configuration version',
  description: 'Replace the draft with the text of a published version. It takes effect only once published.',
  input: versionInput,
  output: savedDraft,
  async plan(context, { robot_id, version }) {
    const robot = await findRobot(context.db, robot_id);
    const { source } = await requireVersion(context, robot_id, version);
    const draft = await latestDraft(context, robot_id);
    const diff = await context.texts.run(
      'diffOf',
      { label: 'draft', source: draft.source },
      { label: `version ${version}`, source },
    );
    return {
      summary: `Replace the draft configuration of ${quoted(robot.name)} with version ${version}`,
      danger: `Unpublished edits leave the draft. They can be read for a while as revision ${draft.revision}.`,
      target: robotTarget(robot),
      basis: draft.revision,
      preview: { diff },
      apply: () => saveRevision(context, robot_id, draft, { source }),
    };
  },
});
