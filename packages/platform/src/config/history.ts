import { Refusal } from '@fleetless/contracts/errors';
import type { Tx } from '@fleetless/db';
import type { Change, Renames } from './weakening.ts';

/** A job is cancelled by its slug, so a slug that is renamed, or an action that is removed, must have none open. */
export async function checkNothingRuns(db: Tx, robot_id: string, { current, next, renames }: Change): Promise<void> {
  const removed = Object.keys(current?.actions ?? {}).filter((slug) => !Object.hasOwn(next.actions, slug));
  const slugs = [...renames.keys(), ...removed];
  if (slugs.length === 0) return;
  const job = await db.job.findFirst({ where: { robot_id, slug: { in: slugs }, ended_at: null } });
  if (!job) return;
  const advice = 'Publish when it has ended, or cancel it.';
  throw new Refusal('busy', `A job is running on "${job.slug}", which this renames or removes. ${advice}`, {
    job_id: job.id,
  });
}

/** Files what was recorded under each old slug under its new one. */
export async function moveHistory(db: Tx, robot_id: string, renames: Renames): Promise<void> {
  for (const [from, to] of renames) {
    const moving = { where: { robot_id, slug: from }, data: { slug: to } };
    // An exposure that had the new slug long ago may have left rows in the way.
    const leftOver = { where: { robot_id, slug: to } };

    await db.latestValue.deleteMany(leftOver);
    await db.latestValue.updateMany(moving);
    await db.alertState.deleteMany(leftOver);
    await db.alertState.updateMany(moving);
    await db.job.updateMany({ ...moving, where: { ...moving.where, ended_at: { not: null } } });
    await dropCoinciding(db, robot_id, from, to);
    await db.sample.updateMany(moving);
  }
}

/** Of two samples from the same instant, the renamed one stays. As a join, this can get a quadratic plan. */
async function dropCoinciding(db: Tx, robot_id: string, from: string, to: string): Promise<void> {
  await db.query`
    DELETE FROM samples WHERE robot_id = ${robot_id}::uuid AND slug = ${to} AND at = ANY (ARRAY(
      SELECT at FROM samples WHERE robot_id = ${robot_id}::uuid AND slug = ${to}
      INTERSECT
      SELECT at FROM samples WHERE robot_id = ${robot_id}::uuid AND slug = ${from}))`;
}
