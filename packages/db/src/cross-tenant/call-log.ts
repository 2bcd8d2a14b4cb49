import pRetry from 'p-retry';
import { batchedWrites } from '../batch.ts';
import { databaseFailureOf } from '../failures.ts';
import type { Call } from '../generated/client.ts';
import type { Owner } from './owner.ts';
import type { PartitionQueries } from './partitions.ts';

/** `arguments` is JSON text: carried as a string, its escapes (a NUL, a lone surrogate) are stored as they are. */
export type CallRow = Omit<Call, 'at' | 'arguments'> & { at: number; arguments: string | null };

export interface CallLogQueries {
  /** Resolves once the row is committed. */
  append(row: CallRow): Promise<void>;
  /** The same, but waits out a restart of PostgreSQL. */
  appendPatiently(row: CallRow): Promise<void>;
}

const PATIENCE = { retries: Number.POSITIVE_INFINITY, maxRetryTime: 10_000, minTimeout: 100, maxTimeout: 1000 };

const INSERT = `
  INSERT INTO calls (id, org_id, at, actor_id, actor_name, client_id, client_name, tool, arguments, outcome,
    result_size, duration_ms, proposal_id)
  SELECT id, org_id, to_timestamp(at / 1000), actor_id, actor_name, client_id, client_name, tool, arguments::json,
    outcome, result_size, duration_ms, proposal_id
  FROM json_to_recordset($1) AS row (id uuid, org_id uuid, at float8, actor_id uuid, actor_name text, client_id text,
    client_name text, tool text, arguments text, outcome text, result_size int, duration_ms float8, proposal_id uuid)`;

export function callLogQueries({ pool }: Owner, partitions: PartitionQueries): CallLogQueries {
  const append = batchedWrites(async (rows: CallRow[]) => {
    await partitions.cover(
      'calls',
      rows.map((row) => row.at),
    );
    await pool.query({ name: 'append_calls', text: INSERT, values: [JSON.stringify(rows)] });
  });

  return {
    append,
    appendPatiently: (row) =>
      pRetry(() => append(row), { ...PATIENCE, shouldRetry: ({ error }) => databaseFailureOf(error) === 'away' }).catch(
        (error: unknown) => {
          // An earlier try was committed, and only its answer was lost.
          if (databaseFailureOf(error) !== 'duplicate') throw error;
        },
      ),
  };
}
