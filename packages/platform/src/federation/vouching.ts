import type { Tx } from '@fleetless/db';
import { type Clock, DAY_MS } from '../runtime/index.ts';

/** We are not told when a provider disables somebody, so their connections work only this long after it last saw them. */
export function vouchedUntil(clock: Clock): Date {
  return new Date(clock.now() + 7 * DAY_MS);
}

/** Ends all that rests on the word of a group's provider: its members' links, sessions, connections and keys. */
export async function withdrawVouching(db: Tx, group_id: string): Promise<void> {
  await db.user.updateMany({ where: { group_id }, data: { vouched_until: null } });
  await db.identityLink.deleteMany({ where: { group_id } });
  await db.connection.deleteMany({ where: { user: { group_id } } });
}
