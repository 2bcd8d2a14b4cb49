import type { Prisma, Tx } from '@fleetless/db';
import { z } from 'zod';
import { timestamp } from '../operation/index.ts';

export const assignment = z.object({
  id: z.string(),
  user_id: z.string(),
  email: z.string(),
  app_id: z.string(),
  app_name: z.string(),
  role_id: z.string(),
  role_name: z.string(),
  created_at: timestamp,
});

/** The roles that a newcomer is to get, as invitations and providers store them. */
export const roleGrants = z.array(z.object({ app_id: z.string(), role_id: z.string() }));

type Assignment = z.input<typeof assignment>;

/** Assignments with the names of what they join. */
export async function findAssignments(
  db: Tx,
  query: Pick<Prisma.AssignmentFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<Assignment[]> {
  const rows = await db.assignment.findMany({
    orderBy: { id: 'asc' },
    ...query,
    include: { user: { select: { email: true } }, app: { select: { name: true } }, role: { select: { name: true } } },
  });
  return rows.map(({ user, app, role, ...row }) => ({
    ...row,
    email: user.email,
    app_name: app.name,
    role_name: role.name,
  }));
}
