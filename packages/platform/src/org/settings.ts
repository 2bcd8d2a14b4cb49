import { APPROVAL_LEVELS } from '@fleetless/contracts/config';
import type { Org } from '@fleetless/db';
import { z } from 'zod';
import { highestLevel } from '../access/index.ts';
import { defineRead, defineWrite, describeChanges, label, type Target, timestamp } from '../operation/index.ts';
import { mcpAddress, quoted } from '../runtime/index.ts';

const org = z.object({
  id: z.string(),
  name: z.string(),
  approval_floor: z.enum(APPROVAL_LEVELS),
  created_at: timestamp,
});

export function orgTarget({ id, name }: Org): Target {
  return { type: 'org', id, name };
}

export const getOrg = defineRead({
  tool: 'console_org_get',
  route: null,
  access: 'admin',
  title: 'Read the organisation',
  description: "Read your organisation's name and approval floor, the URL that its people connect to, and who you are.",
  input: z.strictObject({}),
  output: org.extend({
    mcp_url: z.string(),
    you: z.object({ id: z.string().nullable(), email: z.string(), tier: z.string().nullable() }),
  }),
  run: async ({ db, caller, settings }) => ({
    ...(await db.org.findFirstOrThrow()),
    mcp_url: mcpAddress(settings),
    you: { id: caller.actor.id, email: caller.actor.name, tier: caller.tier },
  }),
});

export const updateOrg = defineWrite({
  tool: 'console_org_update',
  route: 'PATCH /api/org',
  access: 'owner',
  effect: 'change',
  approval: 'none',
  approvalRule: 'browser to lower the floor',
  action: 'org.update',
  title: 'Change the organisation',
  description: 'Owners only. Rename the organisation, or set its approval floor.',
  input: z.strictObject({
    name: label('Its new name.').optional(),
    approval_floor: z
      .enum(APPROVAL_LEVELS)
      .optional()
      .describe('The least approval that every write over MCP needs, job_cancel aside.'),
  }),
  output: org,
  async plan({ db }, data) {
    const row = await db.org.findFirstOrThrow();
    const floor = data.approval_floor ?? row.approval_floor;
    const lowers = highestLevel(floor, row.approval_floor) !== floor;
    return {
      summary: `For the organisation ${quoted(row.name)}, ${describeChanges(data)}`,
      danger: lowers ? `The floor falls from "${row.approval_floor}": AI tools will need less approval.` : null,
      target: orgTarget(row),
      basis: org.parse(row),
      approval: lowers ? 'browser' : 'none',
      apply: () => db.org.update({ where: { id: row.id }, data }),
    };
  },
});
