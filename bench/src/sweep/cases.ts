import { newId } from '@fleetless/platform/runtime';
import { pick } from '../harness/load.ts';
import type { Input } from './doors.ts';
import * as make from './make.ts';
import { type Org, ROVER_SOURCE } from './org.ts';

/** An input, or the untimed work that leads to one. A required id that it leaves out is taken from `Org.ids`. */
export type Given = Input | ((org: Org) => Input | Promise<Input>);

/** The fields of them all. */
export const all =
  (...parts: Given[]) =>
  async (org: Org): Promise<Input> => {
    const input: Input = {};
    for (const part of parts) Object.assign(input, typeof part === 'function' ? await part(org) : part);
    return input;
  };

export const fleetRobot = ({ robotIds }: Org): Input => ({ robot_id: pick(robotIds, 0) });
const lights = { slug: 'set_lights', params: { enabled: true } };
const email = (): Input => ({ email: `${newId()}@bench.example` });

/** By tool, or by route where there is none. An operation that is not here takes nothing but those ids. */
export const INPUTS: Record<string, Given> = {
  datapoint_read: { slug: 'battery' },
  datapoint_history: { slug: 'battery' },
  job_get: ({ ids }) => ({ job_id: ids.job_id }),
  jobs_list: fleetRobot,
  camera_snapshot: { slug: 'camera' },
  service_call: ({ ids }) => ({ robot_id: ids.robot_id, ...lights }),
  action_start: ({ ids }) => ({ robot_id: ids.robot_id, ...lights }),
  job_cancel: ({ ids }) => ({ robot_id: ids.robot_id, slug: 'drive_to' }),
  publish: { slug: 'drive', params: { linear: 0 } },

  console_org_update: make.named,
  console_approval_revoke: make.proposal,
  'GET /api/audit/export': ({ robotIds }) => ({ target: pick(robotIds, 0) }),
  'PATCH /api/auth/me': () => ({ display_name: newId() }),

  console_robot_create: make.named,
  console_robot_update: all(fleetRobot, make.named),
  console_robot_token_rotate: fleetRobot,
  console_robot_details_put: () => ({ details: { serial: newId() } }),
  console_robot_deletion_preview: fleetRobot,
  console_robot_delete: make.robot,
  console_types_get: { type_names: ['std_msgs/msg/Bool'] },
  console_config_draft_put: all(make.robot, { source: ROVER_SOURCE }),
  console_config_validate: { source: ROVER_SOURCE },
  console_config_publish: make.draft,
  console_config_version_get: { version: 1 },
  console_config_version_restore: all(make.draft, { version: 1 }),
  console_config_slug_rename: all(make.draft, { from: 'battery', to: 'charge' }),
  console_asset_sync_get: async ({ api, ids }) => ({
    sync_id: (await api(`POST /api/robots/${ids.robot_id}/assets/sync`)).id,
  }),
  console_asset_delete: make.asset,

  console_group_create: make.named,
  console_group_update: make.named,
  console_group_delete: make.group,
  console_group_oidc_provider_get: make.provider,
  console_group_oidc_provider_put: all(make.group, ({ issuer }) => ({ issuer, client_id: 'bench' })),
  console_group_oidc_provider_verify: make.provider,
  console_group_oidc_provider_delete: make.provider,
  console_user_update: () => ({ display_name: newId() }),
  console_user_move_preview: make.group,
  console_user_move: all(make.member, make.group),
  console_user_delete: make.member,
  console_user_access_explain: all(fleetRobot, { slug: 'battery' }),
  'PUT /api/org/users/:user_id/tier': all(make.developer, { tier: 'owner' }),
  console_user_connection_revoke: make.session,
  console_invitation_create: email,
  console_invitation_reissue: make.invitation,
  console_invitation_revoke: make.invitation,
  console_assignment_put: all(make.member, make.role),
  console_assignment_delete: make.member,

  console_app_create: all(make.named, ({ ids }) => ({ robot_ids: [ids.robot_id] })),
  console_app_get: make.app,
  console_app_update: all(make.app, make.named),
  console_app_move_preview: all(make.app, make.group),
  console_app_move: all(make.app, make.group),
  console_app_delete: make.app,
  console_app_oauth_client_create: { client_name: 'Web', redirect_uris: make.REDIRECT_URIS },
  console_app_oauth_client_delete: make.client,
  console_role_create: make.named,
  console_role_update: make.named,
  console_role_delete: make.role,
  console_role_permissions_put: all(make.role, ({ robotIds }) => ({
    grants: [{ robot_id: pick(robotIds, 0), slugs: ['battery'] }],
  })),
  console_server_key_create: make.named,
  console_server_key_rotate: make.key,
  console_server_key_revoke: make.key,
};

const hoursAgo = (hours: number): string => new Date(Date.now() - hours * 3_600_000).toISOString();

/** Other ways to call an operation, which take other paths through the database. */
export const VARIANTS: Record<string, Record<string, Given>> = {
  robots_list: { where: { where: { slug: 'battery', op: 'lt', value: 30 } } },
  datapoint_history: {
    'buckets of an hour': { slug: 'battery', window: '1m' },
    'first page of a week': { slug: 'battery', from: 'now-7d' },
    'buckets of a week': { slug: 'battery', from: 'now-7d', window: '1h' },
  },
  jobs_list: { 'rare state': all(fleetRobot, { state: 'lost' }) },
  console_org_jobs_list: { robot: fleetRobot, 'rare state': { state: 'lost' } },
  console_org_alerts_list: { firing: { state: 'firing' }, robot: fleetRobot },
  console_approvals_list: { pending: { state: 'pending' } },
  console_users_list: {
    group: ({ ids }) => ({ group_id: ids.group_id }),
    email: ({ ids }) => ({ email: `${ids.user_id}@bench.example` }),
    search: { search: 'nobody' },
  },
  console_role_permissions_put: {
    'on every robot': all(make.role, { grants: [{ robot_id: '*', slugs: ['battery'] }] }),
  },
  console_app_get: { 'app of the whole fleet': {} },
  console_audit_list: {
    actor: ({ ids }) => ({ actor: ids.user_id }),
    'former actor': { actor: 'gone@bench.example' },
    action: { action: 'config.publish' },
    'rare action': { action: 'org.delete' },
    target: ({ robotIds }) => ({ target: pick(robotIds, 0) }),
    'actor and action': ({ ids }) => ({ actor: ids.user_id, action: 'asset.link' }),
    time: () => ({ from: hoursAgo(100), to: hoursAgo(50) }),
    'deep page': () => ({ cursor: `${Date.parse(hoursAgo(100))}_${newId()}` }),
    calls: { kind: 'calls' },
    'calls, actor': ({ ids }) => ({ kind: 'calls', actor: ids.user_id }),
    'calls, former actor': { kind: 'calls', actor: 'gone@bench.example' },
    'calls, rare tool': { kind: 'calls', action: 'no_such_tool' },
  },
};

/** Those whose answer is made from every row of some kind, with the reason. They are listed, and held to no target. */
export const WHOLE_ORG: Record<string, string> = {
  'robots_list (where)': 'tests every robot',
  'datapoint_history (buckets of a week)': 'averages ten times the samples',
  'console_users_list (search)': 'looks inside every name',
  'console_app_get (app of the whole fleet)': 'answers with every robot',
  'console_role_permissions_put (on every robot)': 'looks for the slugs on every robot',
  'robots_list (member, first after a new robot)': 'fills the cache of robots',
  'robot_describe (member, first after a new robot)': "fills the cache of the app's robots",
  console_org_health_get: 'judges every robot',
  console_org_usage_get: 'counts every call',
  'DELETE /api/org': 'deletes every row',
};
