import { z } from 'zod';
import { defineWrite } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { quotas, quotasOf } from './quota.ts';
import { orgTarget } from './settings.ts';

const count = z.int32().min(0).optional();

/** The operator's alone, so it is not in the catalog and no door reaches it. */
export const setQuotas = defineWrite({
  tool: null,
  route: null,
  access: 'owner',
  effect: 'idempotent',
  approval: 'browser',
  action: 'org.set_quotas',
  title: 'Set quotas',
  description: 'A quota below what is in use deletes nothing; it only stops more from being added.',
  input: z.strictObject({ robots: count, apps: count, users: count, asset_bytes: z.int().min(0).optional() }),
  output: quotas,
  async plan({ db }, { robots, apps, users, asset_bytes }) {
    const row = await db.org.findFirstOrThrow();
    const data = { quota_robots: robots, quota_apps: apps, quota_users: users, quota_asset_bytes: asset_bytes };
    return {
      summary: `Set the quotas of ${quoted(row.name)}`,
      target: orgTarget(row),
      basis: null,
      apply: () => db.org.update({ where: { id: row.id }, data }).then(() => quotasOf(db)),
    };
  },
});
