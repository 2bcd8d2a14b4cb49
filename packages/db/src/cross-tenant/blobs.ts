import type { Owner } from './owner.ts';

export interface BlobQueries {
  /** Notes the time on the blobs that no asset uses any more. */
  markUnused(now: Date): Promise<void>;
  /** Forgets the blobs that have been unused since before `time`, each once `remove` has removed its bytes. */
  collect(time: Date, remove: (key: string) => Promise<void>): Promise<void>;
}

const USED = 'EXISTS (SELECT FROM assets WHERE blob_key = key)';

export function blobQueries({ pool, prisma }: Owner): BlobQueries {
  return {
    async markUnused(now) {
      await pool.query(`UPDATE asset_blobs SET unused_since = NULL WHERE unused_since IS NOT NULL AND ${USED}`);
      await pool.query(`UPDATE asset_blobs SET unused_since = $1 WHERE unused_since IS NULL AND NOT ${USED}`, [now]);
    },

    async collect(time, remove) {
      const due = { unused_since: { lt: time }, assets: { none: {} } };
      for (const { key } of await prisma.assetBlob.findMany({ where: due, select: { key: true } })) {
        // The row stays locked while the bytes go, so an upload of the same content waits, and then stores it anew.
        await prisma.$transaction(async (db) => {
          const deleted = await db.$executeRaw`DELETE FROM asset_blobs WHERE key = ${key} AND unused_since < ${time}`;
          if (deleted === 1) await remove(key);
        });
      }
    },
  };
}
