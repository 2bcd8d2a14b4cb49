import type { BridgeFrameInput } from '@fleetless/contracts/frames';

type Examples = { [Frame in BridgeFrameInput as Frame['type']]: Omit<Frame, 'type'> };

const at = Date.now();
const error = { code: 'stuck', message: 'It is stuck.' };
const fields = [{ name: 'data', type: 'bool', array: false }];

/** A valid frame of each type, with every field that it may have. `id` is the job, request or sync that it is about. */
export function frameExamples(id = 'theirs') {
  const report = {
    job_id: id,
    state: 'failed',
    feedback: 'on',
    progress: 0.5,
    result: { x: 1 },
    error,
    result_omitted: false,
  } as const;
  const name = 'std_msgs/msg/Bool';
  const active_jobs = [{ job_id: id, slug: 'drive', state: 'running' as const }];
  return {
    hello: { protocol_version: 5, token: id, bridge_version: '1', active_jobs, features: ['other'], probe: false },
    pong: { ts_ms: at },
    config_applied: { version: 1, ok: false, errors: [{ slug: 'scan', kind: 'datapoint', ...error }] },
    link_mode: { low_bandwidth: true, reason: 'slow', at_ms: at },
    datapoint: { slug: 'trip', value: { rider: { age: 1 }, name: 'x' }, timestamp_ms: at, backfill: false },
    datapoint_dropped: { slug: 'trip', reason: 'large', bytes: 1, limit_bytes: 1, timestamp_ms: at },
    job_update: { ...report, slug: 'drive', timestamp_ms: at, origin: 'fleetless', goal_id: 'goal' },
    job_lost: { job_ids: [id], error },
    job_status: { request_id: 'request', jobs: [report], unknown_job_ids: ['other'] },
    cancel_result: {
      request_id: id,
      slug: 'drive',
      goals: [{ job_id: 'theirs', goal_id: 'goal', return_code: 0 }],
      error,
    },
    introspect: {
      request_id: id,
      graph: { topics: [{ name: '/a', types: [name] }], services: [], actions: [], captured_at_ms: at },
    },
    type_definitions: { request_id: id, definitions: [{ name, kind: 'msg', fields }], unresolved: ['a/msg/B'] },
    assets_available: { urdf: true, meshes: ['package://rover/a.stl'] },
    asset_progress: {
      sync_id: id,
      done: 1,
      total: 2,
      failed: [{ reference: 'a.stl', kind: 'refused', details: { why: 'x' } }],
      state: 'running',
    },
    camera_state: { slug: 'front', publishing: false, error, cause: 'x', observed_at_ms: at },
    failsafe_watchdog: { state: 'failed', reason: 'x' },
  } satisfies Examples;
}
