import { exposuresOf, type RobotConfig, slugSchema } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { defineWrite, slug } from '../operation/index.ts';
import { findRobot, robotInput, robotTarget } from '../robots/index.ts';
import { quoted } from '../runtime/index.ts';
import { savedDraft, saveRevision } from './drafts.ts';
import { checkSize } from './sources.ts';
import { documentOf, findVersion, latestDraft } from './store.ts';
import type { Renames } from './weakening.ts';

export const renameInDraft = defineWrite({
  tool: 'console_config_slug_rename',
  route: 'POST /api/robots/:robot_id/config/rename-slug',
  access: 'admin',
  effect: 'change',
  approval: 'chat',
  action: 'config.rename_slug',
  title: 'Rename a slug',
  description:
    'Rename a slug in the draft, with the guards that read it, keeping comments. Grants and history follow at the next publish; they do not when the text is edited by hand.',
  input: robotInput.extend({ from: slug('The slug now.'), to: slugSchema.describe('The new slug.') }),
  output: savedDraft,
  async plan(context, { robot_id, from, to }) {
    const robot = await findRobot(context.db, robot_id);
    const draft = await latestDraft(context, robot_id);
    const source = checkSize(await context.texts.run('renameSlug', draft.source, from, to));

    const original = [...draft.renames].find(([, renamed]) => renamed === from)?.[0] ?? from;
    const published = await findVersion(context, robot_id, robot.published_version);
    if (to !== original && published && exposuresOf(documentOf(published)).has(to)) {
      const advice = 'Publish without it first, so that the grants and history of the two stay apart.';
      throw new Refusal('conflict', `The published configuration still has "${to}". ${advice}`);
    }
    const renames = new Map([...draft.renames, [original, to]]);
    const diff = await context.texts.run(
      'diffOf',
      { label: 'draft', source: draft.source },
      { label: 'renamed', source },
    );

    return {
      summary: `Rename ${quoted(from)} to ${quoted(to)} in the draft configuration of ${quoted(robot.name)}`,
      target: robotTarget(robot),
      basis: draft.revision,
      preview: { diff },
      apply: () => saveRevision(context, robot_id, draft, { source, renames }),
    };
  },
});

/** The renames that the text still bears out, since a later put may have undone one. */
export function renamesInEffect(renames: Renames, current: RobotConfig | null, next: RobotConfig): Renames {
  if (!current) return new Map();
  const [before, after] = [exposuresOf(current), exposuresOf(next)];
  const holds = ([from, to]: [string, string]): boolean =>
    before.has(from) && before.get(from)?.kind === after.get(to)?.kind && !after.has(from) && !before.has(to);
  return new Map([...renames].filter(holds));
}
