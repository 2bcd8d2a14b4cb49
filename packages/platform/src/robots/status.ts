import type { Robot, RobotLink } from '@fleetless/db';
import { z } from 'zod';
import { timestamp } from '../operation/index.ts';
import type { Link } from './link/link.ts';
import { robotRecord } from './operations/record.ts';

const applyErrors = z.array(z.object({ slug: z.string(), kind: z.string(), code: z.string(), message: z.string() }));

export const robotStatus = robotRecord.extend({
  online: z.boolean(),
  bridge_version: z.string().nullable(),
  connected_at: timestamp.nullable(),
  disconnected_at: timestamp.nullable(),
  latency_ms: z.number().nullable(),
  low_bandwidth: z.boolean(),
  watchdog_failure: z.string().nullable(),
  applied_version: z.int().nullable(),
  apply_errors: applyErrors,
});

export type LinkState = Pick<
  Link,
  'robotId' | 'connectedAt' | 'latencyMs' | 'lowBandwidth' | 'watchdogFailure' | 'applied'
>;

export function stateOf({ robotId, connectedAt, latencyMs, lowBandwidth, watchdogFailure, applied }: Link): LinkState {
  return { robotId, connectedAt, latencyMs, lowBandwidth, watchdogFailure, applied };
}

/** The live link has the last word; without one, what the last link left. */
export function statusOf(
  robot: Robot & { link: RobotLink | null },
  live: LinkState | undefined,
): z.input<typeof robotStatus> {
  const { link } = robot;
  return {
    ...robot,
    online: live !== undefined,
    bridge_version: link?.bridge_version ?? null,
    connected_at: link?.connected_at ?? null,
    disconnected_at: link?.disconnected_at ?? null,
    latency_ms: live?.latencyMs ?? null,
    low_bandwidth: live?.lowBandwidth ?? false,
    watchdog_failure: live?.watchdogFailure ?? null,
    applied_version: (live ? live.applied?.version : link?.applied_version) ?? null,
    apply_errors: live ? (live.applied?.errors ?? []) : applyErrors.parse(link?.apply_errors ?? []),
  };
}
