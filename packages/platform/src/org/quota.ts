import { Refusal } from '@fleetless/contracts/errors';
import { lockOrg, type Tx } from '@fleetless/db';
import { z } from 'zod';

type Counted = 'robots' | 'apps' | 'users';

const quota = z.object({ limit: z.int(), used: z.int() });

export const quotas = z.object({ robots: quota, apps: quota, users: quota, asset_bytes: quota });

export async function quotasOf(db: Tx): Promise<z.input<typeof quotas>> {
  const org = await db.org.findFirstOrThrow();
  return {
    robots: { limit: org.quota_robots, used: await countOf(db, 'robots') },
    apps: { limit: org.quota_apps, used: await countOf(db, 'apps') },
    users: { limit: org.quota_users, used: await countOf(db, 'users') },
    asset_bytes: { limit: Number(org.quota_asset_bytes), used: await assetBytesUsed(db) },
  };
}

/** Content that several assets share counts once. */
export async function assetBytesUsed(db: Tx): Promise<number> {
  const { _sum } = await db.assetBlob.aggregate({ where: { assets: { some: {} } }, _sum: { size: true } });
  return _sum.size ?? 0;
}

function countOf(db: Tx, what: Counted): Promise<number> {
  if (what === 'robots') return db.robot.count();
  return what === 'apps' ? db.app.count() : db.user.count();
}

/** Refuses to go past a quota. It takes the org's lock, so the count stays true until the transaction ends. */
export async function checkQuota(db: Tx, what: Counted, adding = 1): Promise<void> {
  await lockOrg(db);
  const limit = (await db.org.findFirstOrThrow())[`quota_${what}`];
  const used = await countOf(db, what);
  if (used + adding > limit) {
    throw new Refusal(
      'quota_exceeded',
      `The organisation's quota of ${what} is ${limit}, and it has ${used}. Delete some, or ask the operator for more.`,
      { quota: what, limit, used },
    );
  }
}
