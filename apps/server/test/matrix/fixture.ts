import { exampleConfig } from 'fleetless-bridge';
import { vi } from 'vitest';
import type { Json } from '../harness/clients.ts';
import { SEALED } from '../harness/sealed.ts';
import { useWorld, type World } from '../harness/world.ts';
import { PATIENTLY, tappedRobot } from './tapped-robot.ts';

export const PROVIDER_SECRET = 'a client secret that is only ever written';

const SOURCE = exampleConfig('rover').replace(/quiet_timeout_ms: \d+/, 'quiet_timeout_ms: 0');

export const useSealedWorld = () => useWorld(SEALED);

/**
 * An org with one of everything. `values` gives an input's field its value by name, whichever operation asks, and
 * `special` is for an operation that needs another one.
 */
export async function furnish(world: World) {
  const org = await world.org();
  const { api, groupId: group_id } = org;
  const robot = await org.robot('rover', SOURCE);
  const link = await tappedRobot(world, org, robot);
  await link.connect();
  const r = `/api/robots/${robot.id}`;
  await api.ok(`POST ${r}/introspection/refresh`);
  const { revision } = await api.ok(`PUT ${r}/config/draft`, { source: `${SOURCE}# Edited.\n`, expected_revision: 1 });
  const { job } = await api.ok(`POST ${r}/commands/set_lights`, { params: { enabled: true } });
  const sync = await api.ok(`POST ${r}/assets/sync`);
  await vi.waitUntil(async () => (await api.ok(`GET ${r}/assets/sync/${sync.id}`)).state !== 'running', PATIENTLY);
  link.ignoreSyncs();

  const [holder, developer] = [await org.member(), await org.admin()];
  const grants = [{ robot_id: robot.id, slugs: ['battery'] }];
  const { appId: app_id, roleId: role_id } = await org.grant(holder, { grants });
  const a = `/api/apps/${app_id}`;
  const idOf = async (route: string, body: object): Promise<string> => (await api.ok(route, body)).id;
  const spareRole = await idOf(`POST ${a}/roles`, { name: 'Spare' });
  const emptyGroup = await idOf('POST /api/org/groups', { name: 'Empty' });
  const redirect_uris = ['https://app.example/callback'];
  const provider = { issuer: 'https://login.example', client_id: 'fleetless', client_secret: PROVIDER_SECRET };
  const federatedGroup = await idOf('POST /api/org/groups', { name: 'Federated' });
  await api.ok(`PUT /api/org/groups/${federatedGroup}/oidc-provider`, { ...provider, domains: [org.domain] });
  const proposal = await (await developer.mcp()).call('console_group_delete', { group_id: emptyGroup });

  const values: Record<string, Json> = {
    robot_id: robot.id,
    robot_ids: [robot.id],
    job_id: job.id,
    sync_id: sync.id,
    asset_id: (await api.ok(`GET ${r}/assets`)).assets[0].id,
    group_id,
    user_id: holder.id,
    connection_id: (await holder.mcp()).connectionId,
    invitation_id: await idOf('POST /api/org/invitations', { email: `invited@${org.domain}`, group_id }),
    approval_id: proposal.data.approval_url.split('/').at(-1),
    app_id,
    role_id,
    client_id: await idOf(`POST ${a}/oauth-clients`, { client_name: 'Web', redirect_uris }),
    key_id: await idOf(`POST ${a}/server-keys`, { name: 'Backend', role_id }),
    assignments: [{ app_id, role_id }],
    jit_grants: [{ app_id, role_id }],
    grants: [{ robot_id: robot.id, slugs: ['battery', 'pose'] }],
    email: `new@${org.domain}`,
    redirect_uris,
    slug: 'battery',
    source: SOURCE,
    version: 1,
    type_names: ['std_msgs/msg/Bool'],
  };

  const command = { slug: 'set_lights', params: { enabled: true } };
  const special: Record<string, Record<string, Json>> = {
    job_get: { slug: undefined },
    camera_snapshot: { slug: 'camera' },
    service_call: command,
    action_start: command,
    job_cancel: { slug: 'drive_to', job_id: undefined },
    publish: { slug: 'drive' },
    console_group_delete: { group_id: emptyGroup },
    console_group_oidc_provider_get: { group_id: federatedGroup },
    console_group_oidc_provider_put: provider,
    console_group_oidc_provider_verify: { group_id: federatedGroup },
    console_group_oidc_provider_delete: { group_id: federatedGroup },
    console_user_move_preview: { group_id: emptyGroup },
    console_user_move: { group_id: emptyGroup },
    console_app_move_preview: { group_id: emptyGroup },
    console_app_move: { group_id: emptyGroup },
    console_role_delete: { role_id: spareRole },
    console_config_draft_put: { expected_revision: revision },
    console_config_slug_rename: { from: 'pose', to: 'place' },
    'PUT /api/org/users/:user_id/tier': { user_id: developer.id },
  };

  return { org, developer, link, values, special };
}

export type Fixture = Awaited<ReturnType<typeof furnish>>;
