import { Refusal } from '@fleetless/contracts/errors';
import { lockOrg, type Tx } from '@fleetless/db';
import { z } from 'zod';

type Counted = 'robots' | 'apps' | 'users';

const quota = z.object({ limit: z.int(), used: z.int() });

export const quotas = z.object({ robots: quota, apps: quota, users: quota, asset_bytes: quota });

export async function quotasOf(db: Tx): Promise<z.input<typeof quotas>> {
  const org = await db.org.findFirstOrThrow();
  const tally = await db.orgTally.findFirstOrThrow();
  return {
    robots: { limit: org.quota_robots, used: tally.robots },
    apps: { limit: org.quota_apps, used: tally.apps },
    users: { limit: org.quota_users, used: tally.users },
    asset_bytes: { limit: Number(org.quota_asset_bytes), used: Number(tally.asset_bytes) },
  };
}

/** Refuses to go past a quota. It takes the org's lock, so the count stays true until the transaction ends. */
export async function checkQuota(db: Tx, what: Counted): Promise<void> {
  await lockOrg(db);
  const { limit, used } = (await quotasOf(db))[what];
  if (used >= limit) {
    throw new Refusal(
      'quota_exceeded',
      `The organisation's quota of ${what} is ${limit}, and it has ${used}. Delete some, or ask the operator for more.`,
      { quota: what, limit, used },
    );
  }
}
