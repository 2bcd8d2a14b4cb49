import { PERMISSIONS } from '@fleetless/platform/operation';
import { hashSecret, newId, newSecret } from '@fleetless/platform/runtime';
import { pick } from './load.ts';
import type { Site } from './site.ts';

const CONFIG = `fleetless: 1
datapoints:
  battery:
    topic: /battery_state
    type: sensor_msgs/msg/BatteryState
    field: percentage
    numeric: { scale: 100, unit: "%", decimals: 0 }
    retention: { enabled: true, interval_seconds: 10 }
    alerts:
      low: { condition: { fire_at: 20, resolve_at: 25 } }
services:
  beep: { ros_name: /beep, type: std_srvs/srv/Trigger }
`;

/** An org in which every person may read and command every robot. */
export interface Tenant {
  orgId: string;
  /** The owner's. */
  adminToken: string;
  people: { id: string; token: string }[];
  robotIds: string[];
  /** The token of the nth robot is this and n. */
  robotTokenPrefix: string;
  /** The headers of the owner's browser. */
  browser: Record<string, string>;
  /** REST, as that browser. */
  api<Answer = { id: string }>(route: string, body?: object): Promise<Answer>;
}

/** One of each thing is made through the API, and copied in SQL to the size asked for. */
export async function makeTenant(site: Site, size: { people: number; robots: number }): Promise<Tenant> {
  const [orgId, adminsId] = [newId(), newId()];
  await site.sql(`INSERT INTO orgs (id, name, quota_robots, quota_users) VALUES ($1, 'Bench', 100000, 100000)`, [
    orgId,
  ]);
  await site.sql(`INSERT INTO groups (id, org_id, name, is_org_admins) VALUES ($1, $2, 'Org Admins', true)`, [
    adminsId,
    orgId,
  ]);
  const owners = await addPeople(site, orgId, adminsId, 1, 'owner');
  const [session] = await connect(site, orgId, owners, 'session');
  const [admin] = await connect(site, orgId, owners, 'oauth');

  const browser = { cookie: `fleetless_session=${session?.token}`, origin: site.url };
  async function api<Answer>(route: string, body?: object): Promise<Answer> {
    const [method, path] = route.split(' ');
    const response = await fetch(site.url + path, { method, headers: browser, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route}: ${text}`);
    // The caller names the shape that the route documents.
    return JSON.parse(text || 'null') as Answer;
  }

  const model = await api<{ id: string }>('POST /api/robots', { name: 'model' });
  await api(`PUT /api/robots/${model.id}/config/draft`, { source: CONFIG });
  await api(`POST /api/robots/${model.id}/config/publish`);
  const robotTokenPrefix = newSecret('frt_').secret;
  const robotIds = await copyRobot(site, model.id, size.robots, robotTokenPrefix);
  await api(`DELETE /api/robots/${model.id}`);

  const group = await api<{ id: string }>('POST /api/org/groups', { name: 'Crew', mcp_enabled: true });
  const app = await api<{ id: string; roles: { id: string }[] }>('POST /api/apps', {
    name: 'Fleet',
    group_id: group.id,
    robot_ids: robotIds,
  });
  const role = pick(app.roles, 0);
  await api(`PUT /api/apps/${app.id}/roles/${role.id}/permissions`, {
    grants: [{ robot_id: '*', slugs: ['battery', 'beep'] }],
  });
  const people = await connect(site, orgId, await addPeople(site, orgId, group.id, size.people, null), 'oauth');
  await site.sql(
    `INSERT INTO assignments (id, org_id, group_id, user_id, app_id, role_id)
     SELECT gen_random_uuid(), org_id, group_id, id, $2, $3 FROM users WHERE group_id = $1`,
    [group.id, app.id, role.id],
  );
  // What autovacuum would do within a minute. It leaves empty tables alone, whose plans would then assume them so.
  await site.sql('ANALYZE users, connections, tokens, assignments, robots, config_versions, app_robots');
  return { orgId, adminToken: admin?.token ?? '', people, robotIds, robotTokenPrefix, browser, api };
}

const newIds = (count: number): string[] => Array.from({ length: count }, () => newId());

export async function addPeople(
  site: Site,
  orgId: string,
  groupId: string,
  count: number,
  tier: string | null,
): Promise<string[]> {
  const ids = newIds(count);
  await site.sql(
    `INSERT INTO users (id, org_id, group_id, email, tier) SELECT id, $2, $3, id || '@bench.example', $4 FROM unnest($1::uuid[]) AS id`,
    [ids, orgId, groupId, tier],
  );
  return ids;
}

export async function connect(
  site: Site,
  orgId: string,
  userIds: string[],
  kind: 'oauth' | 'session',
): Promise<Tenant['people']> {
  const people = userIds.map((id) => ({ id, token: newSecret().secret }));
  await site.sql(
    `WITH given AS (SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::text[]) AS given (id, user_id, hash)), connected AS (
       INSERT INTO connections (id, org_id, kind, audience, name, user_id, permissions)
       SELECT id, $4, $5, $6, 'Bench', user_id, $7 FROM given)
     INSERT INTO tokens (hash, org_id, connection_id, expires_at) SELECT hash, $4, id, now() + '1 day' FROM given`,
    [
      newIds(people.length),
      userIds,
      people.map(({ token }) => hashSecret(token)),
      orgId,
      kind,
      kind === 'oauth' ? 'mcp' : 'web',
      PERMISSIONS,
    ],
  );
  return people;
}

async function copyRobot(site: Site, modelId: string, count: number, tokenPrefix: string): Promise<string[]> {
  const ids = newIds(count);
  await site.sql(
    `WITH copies AS (
       INSERT INTO robots (id, org_id, name, token_hash, published_version, published_digest)
       SELECT copy.id, org_id, 'robot ' || n, hash, published_version, published_digest
       FROM robots, unnest($2::uuid[], $3::text[]) WITH ORDINALITY AS copy (id, hash, n) WHERE robots.id = $1 RETURNING id)
     INSERT INTO config_versions (org_id, robot_id, version, source, document, digest, published_by)
     SELECT org_id, copies.id, version, source, document, digest, published_by FROM config_versions, copies WHERE robot_id = $1`,
    [modelId, ids, ids.map((_, index) => hashSecret(tokenPrefix + index))],
  );
  return ids;
}
