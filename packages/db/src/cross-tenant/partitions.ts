import type { Owner } from './owner.ts';

export interface PartitionQueries {
  /** Makes sure that a table partitioned by day can take rows stamped with these times. */
  cover(table: string, times: Iterable<number>): Promise<void>;
  /** Drops the days that ended before `time`. */
  dropBefore(table: string, time: Date): Promise<void>;
}

const DAY_MS = 86_400_000;

export function partitionQueries({ pool }: Owner): PartitionQueries {
  const covered = new Map<string, Set<number>>();
  return {
    async cover(table, times) {
      const days = covered.getOrInsert(table, new Set());
      for (const time of times) {
        const day = Math.floor(time / DAY_MS);
        if (days.has(day)) continue;
        await pool.query('SELECT add_partition($1, $2)', [table, new Date(time)]);
        days.add(day);
      }
    },

    async dropBefore(table, time) {
      await pool.query('SELECT drop_partitions($1, $2)', [table, time]);
      covered.delete(table);
    },
  };
}
