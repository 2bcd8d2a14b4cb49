import type { AuditEvent, Prisma, Tx } from '@fleetless/db';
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

/** Prisma's arguments for the rows that follow `after`, with the filters that events and calls share. */
export async function searchQuery(
  db: Tx,
  { actor, from, to }: Filters,
  after: Position | undefined,
): Promise<{ where: Conditions; orderBy: [{ at: 'desc' }, { id: 'desc' }] }> {
  const where: Conditions = {
    ...(actor !== undefined && (await byActor(db, actor))),
    at: { gte: from && new Date(from), lt: to && new Date(to), lte: after?.at },
    ...(after && { OR: [{ at: { lt: after.at } }, { id: { lt: after.id } }] }),
  };
  return { where, orderBy: [{ at: 'desc' }, { id: 'desc' }] };
}

export async function findEvents(
  db: Tx,
  wanted: Filters,
  after: Position | undefined,
  take: number,
): Promise<AuditEvent[]> {
  const { where, orderBy } = await searchQuery(db, wanted, after);
  return db.auditEvent.findMany({
    where: { ...where, action: wanted.action, target_id: wanted.target },
    orderBy,
    take,
  });
}

/** Ids have an index. A name is searched for only when it is no present person's, as after their deletion. */
async function byActor(db: Tx, actor: string): Promise<Conditions> {
  if (isId(actor.toLowerCase())) return { actor_id: actor };
  const email = normalEmail(actor);
  const person = await db.user.findUnique({ where: { email }, select: { id: true } });
  return person ? { actor_id: person.id } : { actor_name: { in: [actor, email] } };
}
