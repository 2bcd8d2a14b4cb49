import type { Tier } from '@fleetless/db';
import { createUser } from '@fleetless/platform/identity';
import { createOrg } from '@fleetless/platform/org';
import { asPerson, type Person } from './person.ts';
import type { World } from './world.ts';

let made = 0;

export interface RolePermissions {
  grants: { robot_id: string; slugs: string[] }[];
  capabilities?: { action_history?: boolean; assets?: boolean };
  bulk_commands?: boolean;
  personal_data?: boolean;
}

/** An org with an owner, and a group that may use MCP. */
export async function makeOrg(world: World, name = `Org ${++made}`) {
  const { org, admins } = await createOrg(world.platform, { name });
  const domain = `org${++made}.example`;

  async function addPerson(fields: Partial<Parameters<typeof createUser>[1]> & { group_id: string }) {
    const user = await world.platform.database.inOrg(org.id, (db) =>
      createUser(db, { email: `person${++made}@${domain}`, ...fields }),
    );
    return asPerson(world, user);
  }

  const owner = await addPerson({ email: `owner@${domain}`, group_id: admins.id, tier: 'owner' });
  const api = await owner.session();
  const group = await api.ok('POST /api/org/groups', { name: 'Crew', mcp_enabled: true });

  return {
    id: org.id,
    domain,
    owner,
    /** The owner's console session, for setting things up. */
    api,
    adminGroupId: admins.id,
    groupId: group.id as string,
    admin: (tier: Tier = 'developer') => addPerson({ group_id: admins.id, tier }),
    member: (fields: Partial<Parameters<typeof createUser>[1]> = {}) => addPerson({ group_id: group.id, ...fields }),

    /** Assigns the person a role with these permissions, in a new app that attaches the robots. */
    async grant(
      person: Person,
      permissions: RolePermissions,
      robotIds = permissions.grants.map((grant) => grant.robot_id),
    ) {
      const app = await api.ok('POST /api/apps', {
        name: `App ${++made}`,
        group_id: group.id,
        robot_ids: [...new Set(robotIds)],
      });
      const [role] = await world.sql(`SELECT id FROM roles WHERE app_id = $1 AND name = 'operate'`, [app.id]);
      await api.ok(`PUT /api/apps/${app.id}/roles/${role.id}/permissions`, permissions);
      await api.ok(`PUT /api/org/users/${person.id}/assignments/${app.id}`, { role_id: role.id });
      return { appId: app.id as string, roleId: role.id as string };
    },

    /** A robot that is not connected, with this configuration published if one is given. */
    async robot(robotName = `robot ${++made}`, source?: string) {
      const { id, token }: { id: string; token: string } = await api.ok('POST /api/robots', { name: robotName });
      let revision = 0;
      async function publish(text: string) {
        ({ revision } = await api.ok(`PUT /api/robots/${id}/config/draft`, {
          source: text,
          expected_revision: revision,
        }));
        return api.ok(`POST /api/robots/${id}/config/publish`, {});
      }
      if (source !== undefined) await publish(source);
      return { id, token, name: robotName, publish };
    },
  };
}

export type TestOrg = Awaited<ReturnType<typeof makeOrg>>;
