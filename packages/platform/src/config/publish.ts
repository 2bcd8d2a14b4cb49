import { isDeepStrictEqual as same } from 'node:util';
import { type Issue, issueSchema, type RobotConfig } from '@fleetless/contracts/config';
import { invalid, Refusal } from '@fleetless/contracts/errors';
import { asJson } from '@fleetless/db';
import { z } from 'zod';
import { defineWrite, type TxContext } from '../operation/index.ts';
import {
  findRobot,
  robotInput,
  robotTarget,
  sealSecrets,
  storedIntrospection,
  withoutSecrets,
} from '../robots/index.ts';
import { digestOf, quoted } from '../runtime/index.ts';
import { checkNothingRuns, moveHistory } from './history.ts';
import { behaviourOf } from './loosening.ts';
import { renamesInEffect } from './rename.ts';
import { planRoles } from './roles.ts';
import {
  checkRevision,
  type Draft,
  documentOf,
  findVersion,
  latestDraft,
  publishedDocuments,
  serial,
} from './store.ts';
import { type Change, definitionsOf, weakenings } from './weakening.ts';

const REASONS_IN_DANGER = 5;

export const publishConfig = defineWrite({
  tool: 'console_config_publish',
  route: 'POST /api/robots/:robot_id/config/publish',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  approvalRule: 'browser if it weakens a guard',
  action: 'config.publish',
  title: 'Publish the configuration',
  description:
    'Freeze the draft as the next version and send it to the robot. Errors block it; warnings do not. The preview is a diff, with the roles that gain or lose. console_robot_get then shows whether the robot applied it.',
  input: robotInput.extend({
    expected_revision: serial.optional().describe('Publish only if the draft is still at this revision.'),
  }),
  output: z.object({ version: z.int(), revision: z.int(), issues: z.array(issueSchema) }),
  async plan(context, { robot_id, expected_revision }) {
    const { db, texts } = context;
    const robot = await findRobot(db, robot_id);
    const draft = await latestDraft(context, robot_id);
    if (draft.revision === 0) throw new Refusal('conflict', 'There is no draft to publish. Save one first.');
    checkRevision(draft, expected_revision ?? draft.revision);

    const { config, issues } = await texts.run('parseConfig', draft.source, await storedIntrospection(db, robot_id));
    if (!config) throw blockedBy(issues);
    const next = withoutSecrets(context.vault, config);

    const published = await findVersion(context, robot_id, robot.published_version);
    const current = published && documentOf(published);
    const change = { current, next, renames: renamesInEffect(draft.renames, current, next) };
    await checkNothingRuns(db, robot_id, change);
    const weakens = await weakenings(change, publishedDocuments(db, robot_id));
    const roles = await planRoles(db, robot_id, change);
    const version = robot.published_version + 1;
    const exposures = exposureChanges(change);

    return {
      summary: `Publish revision ${draft.revision} of the configuration of ${quoted(robot.name)} as version ${version}`,
      danger: dangerOf(weakens),
      approval: weakens.length > 0 ? 'browser' : 'chat',
      target: robotTarget(robot),
      basis: [draft.revision, version],
      checks: ['configuration'],
      preview: {
        weakens,
        ...exposures,
        roles: roles.changes,
        diff: await texts.run(
          'diffOf',
          { label: published ? `version ${published.version}` : 'nothing', source: published?.source ?? '' },
          { label: `version ${version}`, source: draft.source },
        ),
      },
      details: { version, revision: draft.revision, weakens, ...exposures },
      async apply() {
        await freeze(context, robot_id, version, draft, config);
        await roles.apply();
        await moveHistory(db, robot_id, change.renames);
        return { version, revision: draft.revision, issues };
      },
      async finish({ fleet, caller }, result) {
        await fleet.changed(caller.orgId, robot_id);
        return result;
      },
    };
  },
});

function blockedBy(issues: Issue[]): Refusal {
  const violations = issues
    .filter(({ severity }) => severity === 'error')
    .map(({ path, code, line, column, message }) => ({
      field: path || 'source',
      rule: code,
      message: `${message} (line ${line}, column ${column})`,
    }));
  return new Refusal('validation_error', invalid(violations).message, { violations, issues });
}

function dangerOf(weakens: string[]): string {
  if (weakens.length === 0) return 'The robot and its callers switch to this configuration at once.';
  const more = weakens.length > REASONS_IN_DANGER ? ' The preview lists the rest.' : '';
  return `This weakens a guard. ${weakens.slice(0, REASONS_IN_DANGER).join(' ')}${more}`;
}

/** What a diff of the text may not show: a changed password, or the effect of an anchor or a shared message. */
function exposureChanges({ current, next, renames }: Change): Record<string, unknown> {
  const [before, after] = [definitionsOf(current), definitionsOf(next)];
  const changed = [...before].filter(([slug, was]) => {
    const is = after.get(renames.get(slug) ?? slug);
    return is && !same(behaviourOf(was), behaviourOf(is));
  });
  return {
    added: [...new Set(after.keys()).difference(before).difference(new Set(renames.values()))],
    removed: [...new Set(before.keys()).difference(after).difference(renames)],
    changed: changed.map(([slug]) => slug),
    renamed: [...renames].map(([from, to]) => ({ from, to })),
  };
}

async function freeze(
  { db, vault, caller, clock }: TxContext,
  robot_id: string,
  version: number,
  { source, revision }: Draft,
  config: RobotConfig,
): Promise<void> {
  const digest = digestOf(withoutSecrets(vault, config));
  await db.configVersion.create({
    data: {
      robot_id,
      version,
      source: await vault.seal(source),
      document: asJson(await sealSecrets(vault, config)),
      digest,
      published_by: caller.actor.name,
      created_at: new Date(clock.now()),
    },
  });
  await db.robot.update({ where: { id: robot_id }, data: { published_version: version, published_digest: digest } });
  await db.configDraft.updateMany({ where: { robot_id, revision }, data: { renames: {} } });
}
