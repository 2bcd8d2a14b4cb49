import type { AssetSync } from '@fleetless/db';
import { z } from 'zod';
import { timestamp } from '../../operation/index.ts';
import { type Clock, hashSecret, MINUTE_MS } from '../../runtime/index.ts';

export const MAX_FAILURES = 200;
const SILENCE_MS = 10 * MINUTE_MS;

export const failures = z.array(z.object({ reference: z.string(), kind: z.string(), reason: z.string() }));
export type Failure = z.infer<typeof failures>[number];

export const syncRecord = z.object({
  id: z.string(),
  robot_id: z.string(),
  state: z.enum(['running', 'finished', 'refused_busy', 'interrupted']),
  stored: z.int().describe('The files that have arrived and been stored.'),
  total: z.int().describe('The files that the robot has found so far.'),
  failed: failures,
  started_at: timestamp,
  ended_at: timestamp.nullable(),
});

export function stateOf({ state, heard_at }: AssetSync, clock: Clock): AssetSync['state'] {
  return state === 'running' && clock.now() - heard_at.getTime() > SILENCE_MS ? 'interrupted' : state;
}

export function toSyncRecord(sync: AssetSync, clock: Clock): z.input<typeof syncRecord> {
  const state = stateOf(sync, clock);
  // Of an upload that we refused, the bridge knows only that it failed.
  const all = [...failures.parse(sync.reported), ...failures.parse(sync.refused)];
  return {
    ...sync,
    state,
    total: Math.max(sync.total, sync.stored),
    failed: [...new Map(all.map((failure) => [failure.reference, failure])).values()],
    ended_at: state === 'running' ? null : sync.heard_at,
  };
}

export function uploadTokenHash(token: string, robot: { token_hash: string }): string {
  return hashSecret(`${token} ${robot.token_hash}`);
}
