import { z } from 'zod';
import { epochMs, identifier } from './link.ts';

const map = z.record(z.string(), z.unknown());

export const MAX_TYPES_PER_REQUEST = 50;

export const platformFrame = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello_ok'), robot_id: identifier }),
  z.object({ type: z.literal('hello_error'), code: identifier, message: z.string() }),
  z.object({
    type: z.literal('ping'),
    ts_ms: epochMs,
    latency_ms: z.number().nullable(),
    lag_ms: z.number().nullable(),
  }),
  z.object({ type: z.literal('config'), version: z.int().min(0), doc: map }),
  z.object({
    type: z.literal('invoke'),
    job_id: identifier,
    slug: identifier,
    params: map,
    patience_ms: z.int32().positive(),
  }),
  z.object({
    type: z.literal('cancel'),
    request_id: identifier,
    slug: identifier,
    job_id: identifier.nullable(),
    own_only: z.boolean().optional(),
  }),
  z.object({ type: z.literal('job_query'), request_id: identifier, job_ids: z.array(identifier).min(1) }),
  z.object({ type: z.literal('publish'), slug: identifier, message: map }),
  z.object({ type: z.literal('introspect_request'), request_id: identifier }),
  z.object({
    type: z.literal('type_request'),
    request_id: identifier,
    type_names: z.array(z.string()).min(1).max(MAX_TYPES_PER_REQUEST),
  }),
  z.object({
    type: z.literal('asset_request'),
    sync_id: identifier,
    upload_url: z.url({ protocol: /^https?$/ }),
    token: z.string(),
    meshes: z.array(z.string()),
  }),
  z.object({ type: z.literal('snapshot_request'), slug: identifier }),
]);

type AnyFrame = z.infer<typeof platformFrame>;

/** A frame that the platform sends: any of them, or one by its type, as in `PlatformFrame<'invoke'>`. */
export type PlatformFrame<Type extends AnyFrame['type'] = AnyFrame['type']> = Extract<AnyFrame, { type: Type }>;
