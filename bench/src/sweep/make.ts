// Fresh records for the writes that consume one. Each maker gives them as the fields of an input.

import { newId } from '@fleetless/platform/runtime';
import { pick } from '../harness/load.ts';
import { addPeople, connect } from '../harness/tenant.ts';
import { type Org, ROVER_SOURCE } from './org.ts';

export const REDIRECT_URIS = ['https://app.example/callback'];

export const named = (): { name: string } => ({ name: newId() });

export async function group({ api }: Org): Promise<{ group_id: string }> {
  return { group_id: (await api('POST /api/org/groups', named())).id };
}

export async function provider(org: Org): Promise<{ group_id: string }> {
  const { group_id } = await group(org);
  await org.api(`PUT /api/org/groups/${group_id}/oidc-provider`, { issuer: org.issuer, client_id: 'bench' });
  return { group_id };
}

export async function member({ site, orgId, ids, api }: Org): Promise<{ user_id: string }> {
  const user_id = pick(await addPeople(site, orgId, ids.group_id, 1, null), 0);
  await api(`PUT /api/org/users/${user_id}/assignments/${ids.app_id}`, { role_id: ids.role_id });
  return { user_id };
}

export async function developer({ site, orgId }: Org): Promise<{ user_id: string }> {
  const admins = pick(await site.sql<{ id: string }>('SELECT id FROM groups WHERE is_org_admins'), 0);
  return { user_id: pick(await addPeople(site, orgId, admins.id, 1, 'developer'), 0) };
}

export async function session(org: Org): Promise<{ user_id: string; connection_id: string; token: string }> {
  const { user_id } = await member(org);
  const { token } = pick(await connect(org.site, org.orgId, [user_id], 'session'), 0);
  const made = await org.site.sql<{ id: string }>('SELECT id FROM connections WHERE org_id = $1 AND user_id = $2', [
    org.orgId,
    user_id,
  ]);
  return { user_id, connection_id: pick(made, 0).id, token };
}

export async function invitation({ api, ids }: Org): Promise<{ invitation_id: string }> {
  const given = { email: `${newId()}@bench.example`, group_id: ids.group_id };
  return { invitation_id: (await api('POST /api/org/invitations', given)).id };
}

export async function app({ api, ids }: Org): Promise<{ app_id: string }> {
  return {
    app_id: (await api('POST /api/apps', { ...named(), group_id: ids.group_id, robot_ids: [ids.robot_id] })).id,
  };
}

export async function role({ api, ids }: Org): Promise<{ role_id: string }> {
  return { role_id: (await api(`POST /api/apps/${ids.app_id}/roles`, named())).id };
}

export async function client({ api, ids }: Org): Promise<{ client_id: string }> {
  const given = { client_name: 'Web', redirect_uris: REDIRECT_URIS };
  return { client_id: (await api(`POST /api/apps/${ids.app_id}/oauth-clients`, given)).id };
}

export async function key({ api, ids }: Org): Promise<{ key_id: string }> {
  return { key_id: (await api(`POST /api/apps/${ids.app_id}/server-keys`, { ...named(), role_id: ids.role_id })).id };
}

const taken = new WeakMap<Org, number>();

/** A robot of the fleet, with its share of the past, that no other write has touched. */
export function robot(org: Org): { robot_id: string } {
  taken.set(org, (taken.get(org) ?? 0) + 1);
  return { robot_id: pick(org.robotIds, org.robotIds.length - Number(taken.get(org))) };
}

export async function draft(org: Org): Promise<{ robot_id: string }> {
  const { robot_id } = robot(org);
  await org.api(`PUT /api/robots/${robot_id}/config/draft`, { source: ROVER_SOURCE });
  return { robot_id };
}

export async function proposal({ site, orgId }: Org): Promise<{ approval_id: string }> {
  const reopened = await site.sql<{ id: string }>(
    `UPDATE proposals SET state = 'pending', expires_at = now() + '5 minutes'
     WHERE id = (SELECT id FROM proposals WHERE org_id = $1 AND state = 'executed' ORDER BY id LIMIT 1) RETURNING id`,
    [orgId],
  );
  return { approval_id: pick(reopened, 0).id };
}

export async function asset(org: Org): Promise<{ robot_id: string; asset_id: string }> {
  const { robot_id } = robot(org);
  const { assets } = await org.api<{ assets: { id: string }[] }>(`GET /api/robots/${robot_id}/assets`);
  return { robot_id, asset_id: pick(assets, 0).id };
}
