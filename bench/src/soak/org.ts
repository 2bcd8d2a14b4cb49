import { PERMISSIONS } from '@fleetless/platform/operation';
import { hashPassword } from '@fleetless/platform/passwords';
import { newId, newSecret } from '@fleetless/platform/runtime';
import { z } from 'zod';
import { doorsOf, made, type Person } from './doors.ts';
import type { Installation } from './installation.ts';
import { COMMANDS, configWith, PUBLISHERS, type Robot, startRobot } from './robot.ts';
import { type Account, PASSWORD } from './sign-in.ts';
import type { Setting } from './wire.ts';

const ROBOTS = 3;
const MEMBERS = 3;
const PASSWORD_HASH = await hashPassword(PASSWORD);

export interface Org extends AsyncDisposable {
  tag: string;
  owner: Person;
  members: Person[];
  robots: Robot[];
  appId: string;
  /** A group that has no AI tools and no apps. */
  outsidersId: string;
  /** One more member, who may read and command every robot, and has yet to sign in. */
  hire(): Promise<Account>;
}

/** The org and its people are written to the database, the first of them signed in. All else is made through the API. */
export async function foundOrg(setting: Setting, tag: string, url: string): Promise<Org> {
  const { installation } = setting;
  const [orgId, adminsId] = [newId(), newId()];
  await installation.sql(
    `WITH org AS (INSERT INTO orgs (id, name) VALUES ($1, $3))
     INSERT INTO groups (id, org_id, name, is_org_admins) VALUES ($2, $1, 'Org Admins', true)`,
    [orgId, adminsId, tag],
  );
  const owner = await signedIn(installation, await addAccount(installation, tag, adminsId, 'owner'));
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
    grants: [{ robot_id: '*', slugs: ['status', 'front', ...COMMANDS, ...PUBLISHERS] }],
    capabilities: { action_history: true },
    bulk_commands: true,
  });

  async function hire(): Promise<Account> {
    const account = await addAccount(installation, tag, crew.id, null);
    await api(`PUT /api/org/users/${account.id}/assignments/${appId}`, { role_id: roles[0].id });
    return account;
  }

  const members = await Promise.all(Array.from({ length: MEMBERS }, async () => signedIn(installation, await hire())));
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

async function addAccount({ sql }: Installation, tag: string, groupId: string, tier: 'owner' | null): Promise<Account> {
  const id = newId();
  const email = `${id}@${tag}.example`;
  await sql(
    `INSERT INTO users (id, org_id, group_id, email, tier, password_hash)
     SELECT $1, org_id, id, $3, $4, $5 FROM groups WHERE id = $2`,
    [id, groupId, email, tier, PASSWORD_HASH],
  );
  return { id, tag, email };
}

/** With tokens that outlast the longest run. */
async function signedIn({ sql }: Installation, { id, tag }: Account): Promise<Person> {
  const [token, session] = [newSecret(), newSecret()];
  await sql(
    `WITH ways (id, kind, audience, hash) AS (
       VALUES ($2::uuid, 'oauth'::connection_kind, 'mcp'::audience, $3), ($4, 'session', 'web', $5)),
     connected AS (
       INSERT INTO connections (id, org_id, kind, audience, name, user_id, permissions)
       SELECT ways.id, org_id, kind, audience, 'Soak', users.id, $6 FROM ways, users WHERE users.id = $1
       RETURNING id, org_id)
     INSERT INTO tokens (hash, org_id, connection_id) SELECT hash, org_id, id FROM ways JOIN connected USING (id)`,
    [id, newId(), token.hash, newId(), session.hash, PERMISSIONS],
  );
  return { id, tag, token: token.secret, session: session.secret };
}
