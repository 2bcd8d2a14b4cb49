import { invalid } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { defineRead, isId, nextCursor, pageLimit, timestamp, toPage } from '../operation/index.ts';
import { filters, findCalls, findEvents, type Position } from './search.ts';

const record = z.object({
  id: z.string(),
  at: timestamp,
  actor_id: z.string().nullable(),
  actor_name: z.string(),
  client_id: z.string().nullable(),
  client_name: z.string().nullable(),
});

export const auditEvent = record.extend({
  actor_type: z.string(),
  door: z.string(),
  action: z.string(),
  target_type: z.string(),
  target_id: z.string(),
  target_name: z.string(),
  proposal_id: z.string().nullable(),
  details: z.unknown(),
});

const call = record.extend({
  tool: z.string(),
  arguments: z.unknown(),
  outcome: z.string(),
  result_size: z.int(),
  duration_ms: z.number(),
  proposal_id: z.string().nullable(),
});

export const listAudit = defineRead({
  tool: 'console_audit_list',
  route: 'GET /api/audit',
  access: 'admin',
  title: 'Search the audit records',
  description:
    'Find who did what, newest first. events are changes, sign-ins, approvals and robot commands; calls are all tool calls, refusals included.',
  input: z.strictObject({
    kind: z.enum(['events', 'calls']).default('events').describe('Which record; it names the list in the answer.'),
    ...filters.shape,
    cursor: z.string().optional().describe('next_cursor of the page before.'),
    limit: pageLimit,
  }),
  output: z.object({
    events: z.array(auditEvent).optional(),
    calls: z.array(call).optional(),
    next_cursor: nextCursor,
  }),
  async run({ db }, { kind, cursor, limit, ...wanted }) {
    const after = cursor === undefined ? undefined : positionOf(cursor);
    if (kind === 'events') {
      const { rows, next_cursor } = toPage(await findEvents(db, wanted, after, limit + 1), { limit }, cursorOf);
      return { events: rows, next_cursor };
    }

    if (wanted.target !== undefined) {
      throw invalid([{ field: 'target', rule: 'unknown', message: 'is for events only; a call has no target' }]);
    }
    const { rows, next_cursor } = toPage(await findCalls(db, wanted, after, limit + 1), { limit }, cursorOf);
    return { calls: rows, next_cursor };
  },
});

function cursorOf({ at, id }: Position): string {
  return `${at.getTime()}_${id}`;
}

function positionOf(cursor: string): Position {
  const [, at, id = ''] = /^(\d{1,13})_(.+)$/.exec(cursor) ?? [];
  if (!isId(id)) throw invalid([{ field: 'cursor', rule: 'pattern', message: 'must be a next_cursor of this list' }]);
  return { at: new Date(Number(at)), id };
}
