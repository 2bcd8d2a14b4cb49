import { PERMISSIONS } from '@fleetless/platform/operation';
import { newId, newSecret } from '@fleetless/platform/runtime';
import { z } from 'zod';
import { doorsOf, made, type Person, type Setting } from './doors.ts';
import type { Installation } from './installation.ts';
import { COMMANDS, configWith, type Robot, startRobot } from './robot.ts';

const ROBOTS = 3;
const MEMBERS = 3;

export interface Org extends AsyncDisposable {
  tag: string;
  owner: Person;
  members: Person[];
  robots: Robot[];
  appId: string;
  /** A group that has no AI tools and no apps. */
  outsidersId: string;
  /** One more member, who may read and command every robot. */
  hire(): Promise<Person>;
}

/** The org and its people are written to the database, signed in. All else is made through the API. */
export async function foundOrg(setting: Setting, tag: string, url: string): Promise<Org> {
  const { installation } = setting;
  const [orgId, adminsId] = [newId(), newId()];
  await installation.sql(
    `WITH org AS (INSERT INTO orgs (id, name) VALUES ($1, $3))
     INSERT INTO groups (id, org_id, name, is_org_admins) VALUES ($2, $1, 'Org Admins', true)`,
    [orgId, adminsId, tag],
  );
  const owner = await addPerson(installation, { tag, orgId, groupId: adminsId, tier: 'owner' });
  const doors = doorsOf(setting, owner);
  async function api(route: string, body?: object): Promise<unknown> {
    const answer = await doors.rest(route, body);
    if (answer.kind !== 'yes') throw new Error(`${route} was answered with ${JSON.stringify(answer)}.`);
    return answer.data;
  }

  const credentials: { id: string; token: string }[] = [];
  while (credentials.length < ROBOTS) {
    const name = `${tag} robot ${credentials.length}`;
    const robot = made.extend({ token: z.string() }).parse(await api('POST /api/robots', { name }));
    await api(`PUT /api/robots/${robot.id}/config/draft`, { source: configWith(tag) });
    await api(`POST /api/robots/${robot.id}/config/publish`);
    credentials.push(robot);
  }
  const crew = made.parse(await api('POST /api/org/groups', { name: `${tag} crew`, mcp_enabled: true }));
  const outsiders = made.parse(await api('POST /api/org/groups', { name: `${tag} outsiders` }));
  const { id: appId, roles } = made
    .extend({ roles: z.tuple([made], made) })
    .parse(await api('POST /api/apps', { name: tag, group_id: crew.id, robot_ids: credentials.map(({ id }) => id) }));
  await api(`PUT /api/apps/${appId}/roles/${roles[0].id}/permissions`, {
    grants: [{ robot_id: '*', slugs: ['status', ...COMMANDS] }],
    capabilities: { action_history: true },
    bulk_commands: true,
  });

  async function hire(): Promise<Person> {
    const person = await addPerson(installation, { tag, orgId, groupId: crew.id, tier: null });
    await api(`PUT /api/org/users/${person.id}/assignments/${appId}`, { role_id: roles[0].id });
    return person;
  }

  const members = await Promise.all(Array.from({ length: MEMBERS }, hire));
  const robots = credentials.map((robot, index) =>
    startRobot({ ...setting, dice: setting.dice.of(`robot ${index}`) }, { ...robot, tag, url }),
  );
  return {
    tag,
    owner,
    members,
    robots,
    appId,
    outsidersId: outsiders.id,
    hire,
    async [Symbol.asyncDispose]() {
      for (const robot of robots) await robot[Symbol.asyncDispose]();
    },
  };
}

async function addPerson(
  installation: Installation,
  { tag, orgId, groupId, tier }: { tag: string; orgId: string; groupId: string; tier: 'owner' | null },
): Promise<Person> {
  const [id, connectionId, token, session] = [newId(), newId(), newSecret(), newSecret()];
  await installation.sql(
    `WITH person AS (INSERT INTO users (id, org_id, group_id, email, tier) VALUES ($1, $2, $3, $4, $5)),
     ways (id, kind, audience, hash) AS (
       VALUES ($6::uuid, 'oauth'::connection_kind, 'mcp'::audience, $7), ($8, 'session', 'web', $9)),
     connected AS (
       INSERT INTO connections (id, org_id, kind, audience, name, user_id, permissions)
       SELECT id, $2, kind, audience, 'Soak', $1, $10 FROM ways)
     INSERT INTO tokens (hash, org_id, connection_id) SELECT hash, $2, id FROM ways`,
    [id, orgId, groupId, `${id}@${tag}.example`, tier, connectionId, token.hash, newId(), session.hash, PERMISSIONS],
  );
  return { id, tag, token: token.secret, connectionId, session: session.secret };
}
