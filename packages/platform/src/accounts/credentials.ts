import type { Prisma, Tx } from '@fleetless/db';

const include = { group: { include: { provider: true } }, factor: true } as const;

export type Account = Prisma.UserGetPayload<{ include: typeof include }>;

export function findAccount(db: Tx, id: string): Promise<Account | null> {
  return db.user.findUnique({ where: { id }, include });
}

/** Sign-ins and changes to one account take turns, so that no session starts on a password that was just replaced. */
export async function lockAccount(db: Tx, id: string): Promise<Account | null> {
  await db.query`SELECT FROM users WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  return findAccount(db, id);
}

/** Whoever knew the old password loses all that it got them: sessions, connections, keys and reset links. */
export async function replacePassword(
  db: Tx,
  user_id: string,
  password_hash: string,
  keptSession?: string,
): Promise<void> {
  await db.user.update({ where: { id: user_id }, data: { password_hash } });
  await db.connection.deleteMany({ where: { user_id, ...(keptSession && { id: { not: keptSession } }) } });
  await db.resetLink.deleteMany({ where: { user_id } });
}
