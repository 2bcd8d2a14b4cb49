import type { Owner } from './owner.ts';

/** Counts by state, for the metrics. Each reads a partial index that holds only what is open. */
export interface OpenWorkQueries {
  jobs(): Promise<Record<string, number>>;
  proposals(now: Date): Promise<Record<string, number>>;
}

export function openWorkQueries({ pool }: Owner): OpenWorkQueries {
  async function count(states: string[], from: string, values: unknown[] = []): Promise<Record<string, number>> {
    const counts = states.map((state) => `count(*) FILTER (WHERE state = '${state}')::int AS ${state}`);
    const { rows } = await pool.query<Record<string, number>>(`SELECT ${counts.join(', ')} FROM ${from}`, values);
    return rows[0] ?? {};
  }

  return {
    jobs: () => count(['running', 'unknown'], 'jobs WHERE ended_at IS NULL'),
    proposals: (now) =>
      count(['pending', 'approved'], `proposals WHERE state IN ('pending', 'approved') AND expires_at > $1`, [now]),
  };
}
