import { z } from 'zod';
import { rosGraph, typeDefinition } from './graph.ts';
import { epochMs, identifier, orNull } from './link.ts';

// The ROS 2 bridge's schemas let it say `unknown`. That is a job that has not ended, and no reason to drop a `hello`.
const jobState = z
  .enum(['running', 'succeeded', 'failed', 'cancelled', 'lost', 'unknown'])
  .transform((state) => (state === 'unknown' ? 'running' : state));

const problem = orNull(z.object({ code: z.string(), message: z.string() }));
const anything = z.unknown().default(null);
const count = z.int().min(0);

const jobReport = z.object({
  job_id: identifier,
  state: jobState,
  feedback: anything,
  // A robot's odd idea of progress must not cost us the state that comes with it.
  progress: orNull(z.number().min(0).max(1)).catch(null),
  result: anything,
  error: problem,
  result_omitted: z.unknown().transform(Boolean).optional(),
});
export type JobReport = z.infer<typeof jobReport>;

/** The answers of ROS 2's `action_msgs/srv/CancelGoal`. Null means that none came. */
export const CANCEL_CODES = { accepted: 0, rejected: 1, unknownGoal: 2, alreadyEnded: 3 } as const;

export const bridgeFrame = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    // Any version is read, so that the platform can answer `protocol_mismatch`.
    protocol_version: z.int(),
    token: z.string(),
    bridge_version: z.string().catch('unknown'),
    active_jobs: z.array(z.object({ job_id: identifier, slug: identifier, state: jobState })).default([]),
    features: z.array(z.string()).nullish(),
    /** Ours: asks for `hello_ok` and `config` only, and leaves the robot's running link alone. */
    probe: z.boolean().optional(),
  }),
  z.object({ type: z.literal('pong'), ts_ms: epochMs }),
  z.object({
    type: z.literal('config_applied'),
    version: count,
    ok: z.boolean(),
    errors: z
      .array(z.object({ slug: z.string(), kind: z.string(), code: z.string(), message: z.string() }))
      .default([]),
  }),
  z.object({ type: z.literal('link_mode'), low_bandwidth: z.boolean(), reason: orNull(z.string()), at_ms: epochMs }),
  z.object({
    type: z.literal('datapoint'),
    slug: identifier,
    value: z.unknown(),
    timestamp_ms: epochMs,
    backfill: z.boolean().nullish(),
  }),
  z.object({
    type: z.literal('datapoint_dropped'),
    slug: identifier,
    reason: z.string(),
    bytes: count,
    limit_bytes: count,
    timestamp_ms: epochMs,
  }),
  z.object({
    type: z.literal('job_update'),
    ...jobReport.shape,
    slug: identifier,
    timestamp_ms: epochMs,
    origin: z.enum(['fleetless', 'external']).default('fleetless'),
    goal_id: orNull(z.string()),
  }),
  z.object({ type: z.literal('job_lost'), job_ids: z.array(identifier), error: problem }),
  z.object({
    type: z.literal('job_status'),
    request_id: identifier,
    jobs: z.array(jobReport),
    unknown_job_ids: z.array(identifier),
  }),
  z.object({
    type: z.literal('cancel_result'),
    request_id: identifier,
    slug: identifier,
    goals: z.array(z.object({ job_id: orNull(identifier), goal_id: orNull(z.string()), return_code: orNull(z.int()) })),
    error: problem,
  }),
  z.object({ type: z.literal('introspect'), request_id: identifier, graph: rosGraph }),
  z.object({
    type: z.literal('type_definitions'),
    request_id: identifier,
    definitions: z.array(typeDefinition),
    unresolved: z.array(z.string()),
  }),
  z.object({ type: z.literal('assets_available'), urdf: z.boolean(), meshes: z.array(z.string()) }),
  z.object({
    type: z.literal('asset_progress'),
    sync_id: identifier,
    done: count,
    total: count,
    failed: z.array(z.object({ reference: z.string(), kind: z.string(), details: anything })),
    state: z.enum(['running', 'finished', 'refused_busy']),
  }),
  z.object({
    type: z.literal('camera_state'),
    slug: identifier,
    publishing: z.boolean(),
    error: problem,
    cause: orNull(z.string()),
    observed_at_ms: epochMs,
  }),
  z.object({
    type: z.literal('failsafe_watchdog'),
    state: z.enum(['ok', 'failed']),
    reason: orNull(z.string()),
  }),
]);

type AnyFrame = z.infer<typeof bridgeFrame>;

/** A text frame that a bridge sent: any of them, or one by its type, as in `BridgeFrame<'datapoint'>`. */
export type BridgeFrame<Type extends AnyFrame['type'] = AnyFrame['type']> = Extract<AnyFrame, { type: Type }>;

/** The same before it is read, when a field that defaults to null may be left out. */
export type BridgeFrameInput = z.input<typeof bridgeFrame>;
