import { z } from 'zod';
import { defineWrite } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { orgTarget } from './settings.ts';

export const deleteOrg = defineWrite({
  tool: null,
  route: 'DELETE /api/org',
  access: 'owner',
  effect: 'destructive',
  approval: 'browser',
  action: 'org.delete',
  title: 'Delete the organisation',
  description: 'Delete the organisation with all its people, apps, robots and audit records. This cannot be undone.',
  input: z.strictObject({}),
  output: z.null(),
  async plan({ db }) {
    const row = await db.org.findFirstOrThrow();
    return {
      summary: `Delete the organisation ${quoted(row.name)}`,
      danger: 'Everything in it is lost, and its robots are disconnected.',
      target: orgTarget(row),
      basis: null,
      apply: () => db.org.delete({ where: { id: row.id } }).then(() => null),
      async finish({ fleet, log, caller }) {
        // The audit event went with the org, so this line is the only record.
        log.warn({ org_id: row.id, user_id: caller.actor.id }, 'An owner deleted their organisation');
        await fleet.changed(row.id);
        return null;
      },
    };
  },
});
