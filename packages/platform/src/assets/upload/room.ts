import { Refusal } from '@fleetless/contracts/errors';
import type { Tx } from '@fleetless/db';

const MAX_ASSETS_PER_ROBOT = 5000;
const LEAST_BYTES_AWAITING_COLLECTION = 2 ** 30;

export interface Place {
  robot_id: string;
  path: string;
}

export interface Room {
  /** How large new content may be. */
  bytes: number;
  refusal: Refusal;
}

/** What the quota leaves for a file, counting the one that it would replace as gone. */
async function roomFor(db: Tx, { robot_id, path }: Place): Promise<Room> {
  const replaced = await db.asset.findFirst({ where: { robot_id, path }, select: { blob_key: true, size: true } });
  if (!replaced && (await db.asset.count({ where: { robot_id } })) >= MAX_ASSETS_PER_ROBOT) {
    const message = `A robot may have ${MAX_ASSETS_PER_ROBOT} assets. Delete those that it no longer uses.`;
    throw new Refusal('quota_exceeded', message, { quota: 'assets_per_robot', limit: MAX_ASSETS_PER_ROBOT });
  }
  const freed = replaced && (await usesOf(db, replaced.blob_key)) === 1 ? replaced.size : 0;
  const limit = Number((await db.org.findFirstOrThrow()).quota_asset_bytes);
  const tally = await db.orgTally.findFirstOrThrow();
  const [used, stored] = [Number(tally.asset_bytes), Number(tally.stored_bytes)];

  // Deleted content stays for a day, so uploading and deleting in a loop must not be a way to fill the disk.
  const churned = stored - used > Math.max(limit, LEAST_BYTES_AWAITING_COLLECTION);
  const message = churned
    ? 'More than a whole quota of assets was deleted or replaced in the last day, and is still stored. Try again tomorrow.'
    : `The file does not fit: the organisation's quota for assets is ${limit} bytes, and it uses ${used}. Delete some, or ask the operator for more.`;
  return {
    bytes: churned ? 0 : Math.max(0, limit - used + freed),
    refusal: new Refusal('quota_exceeded', message, { quota: 'asset_bytes', limit, used }),
  };
}

/** Content that the org has already takes no more room. */
export async function checkRoom(db: Tx, file: Place & { blob_key: string; size: number }): Promise<void> {
  const room = await roomFor(db, file);
  if (file.size > room.bytes && (await usesOf(db, file.blob_key)) === 0) throw room.refusal;
}

/** The room for a file that has yet to arrive. It may turn out to be content that the org has, if that is as large. */
export async function roomAhead(db: Tx, place: Place, size: number | undefined): Promise<Room> {
  const room = await roomFor(db, place);
  if (size !== undefined && size <= room.bytes) return room;
  const { _max } = await db.assetBlob.aggregate({ where: { size, assets: { some: {} } }, _max: { size: true } });
  return { ...room, bytes: Math.max(room.bytes, _max.size ?? 0) };
}

function usesOf(db: Tx, blob_key: string): Promise<number> {
  return db.asset.count({ where: { blob_key }, take: 2 });
}
