import type { AuditEvent, Call, Prisma, Tx } from '@fleetless/db';
import { z } from 'zod';
import { isId, normalEmail } from '../operation/index.ts';

const isoTime = z.union([z.iso.datetime({ offset: true }), z.iso.date()]);
const LAST_MS = Date.UTC(9999, 0);

function isTime(text: string): boolean {
  return isoTime.safeParse(text).success && Date.parse(text) >= 0 && Date.parse(text) <= LAST_MS;
}

function time(description: string): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .refine(isTime, { error: 'must be a time like 2027-01-31T08:00:00Z, or a date', params: { rule: 'pattern' } })
    .optional()
    .describe(description);
}

export const filters = z.strictObject({
  actor: z.string().max(254).optional().describe("A person's id or email, or a server key's id or name."),
  action: z.string().max(100).optional().describe("Like group.delete; for calls, a tool's name."),
  target: z.string().max(254).optional().describe('The id of what was changed. Events only.'),
  from: time('ISO time, inclusive.'),
  to: time('ISO time, exclusive.'),
});

export type Filters = z.output<typeof filters>;

/** A place in a record that is read newest first. */
export interface Position {
  at: Date;
  id: string;
}

type Conditions = Prisma.AuditEventWhereInput & Prisma.CallWhereInput;

const NEWEST_FIRST = [{ at: 'desc' as const }, { id: 'desc' as const }];

/** The rows in the span of time that follow `after`. */
function byTime({ from, to }: Filters, after: Position | undefined): Conditions {
  return {
    at: { gte: from && new Date(from), lt: to && new Date(to), lte: after?.at },
    ...(after && { OR: [{ at: { lt: after.at } }, { id: { lt: after.id } }] }),
  };
}

export async function findEvents(
  db: Tx,
  wanted: Filters,
  after: Position | undefined,
  take: number,
): Promise<AuditEvent[]> {
  const { actor, action, target } = wanted;
  const where: Prisma.AuditEventWhereInput = { ...byTime(wanted, after), action, target_id: target };
  if (actor !== undefined) {
    where.actor_id = await presentId(db, actor);
    if (!where.actor_id) where.actor_name = { in: [...new Set([actor, normalEmail(actor)])] };
  }
  return db.auditEvent.findMany({ where, orderBy: NEWEST_FIRST, take });
}

export async function findCalls(db: Tx, wanted: Filters, after: Position | undefined, take: number): Promise<Call[]> {
  const { actor, action } = wanted;
  const where: Prisma.CallWhereInput = { ...byTime(wanted, after), tool: action };
  if (actor !== undefined) where.actor_id = (await presentId(db, actor)) ?? { in: await formerIds(db, actor) };
  return db.call.findMany({ where, orderBy: NEWEST_FIRST, take });
}

/** The actor's id, if that is what was given, or if the address is a present person's. */
async function presentId(db: Tx, actor: string): Promise<string | undefined> {
  if (isId(actor.toLowerCase())) return actor;
  return (await db.user.findUnique({ where: { email: normalEmail(actor) }, select: { id: true } }))?.id;
}

/** Calls have no index of names. Only people make them, and a person's deletion is recorded after their last. */
async function formerIds(db: Tx, email: string): Promise<string[]> {
  const where = { action: 'user.delete', target_name: normalEmail(email) };
  return (await db.auditEvent.findMany({ where, select: { target_id: true } })).map((event) => event.target_id);
}
