import type { Audience, ConnectionKind, User } from '@fleetless/db';
import { PERMISSIONS } from '@fleetless/platform/operation';
import { newSecret } from '@fleetless/platform/runtime';
import { sessionCookie } from '../../src/http/session.ts';
import { mcpClient, restClient } from './clients.ts';
import type { World } from './world.ts';

interface ClientOptions {
  /** All of them, unless given. */
  permissions?: readonly string[];
  /** Another replica's. */
  url?: string;
}

/** A person with ways in that skip the sign-in pages, which have tests of their own. Each makes a new connection. */
export function asPerson(world: World, user: User) {
  async function connect(kind: ConnectionKind, audience: Audience, permissions: readonly string[] = PERMISSIONS) {
    const { secret, hash } = newSecret();
    const { id } = await world.platform.database.inOrg(user.org_id, async (db) => {
      const connection = await db.connection.create({
        data: { kind, audience, name: 'Test client', user_id: user.id, permissions: [...permissions] },
      });
      await db.token.create({ data: { hash, connection_id: connection.id } });
      return connection;
    });
    return { token: secret, connectionId: id };
  }

  return {
    id: user.id,
    email: user.email,
    async mcp({ permissions, url = world.url }: ClientOptions = {}) {
      const { token, connectionId } = await connect('personal_key', 'mcp', permissions);
      return { ...mcpClient(url, token), connectionId };
    },
    /** REST with a personal key. */
    async rest({ permissions, url = world.url }: ClientOptions = {}) {
      const { token, connectionId } = await connect('personal_key', 'api', permissions);
      return { ...restClient(url, { authorization: `Bearer ${token}` }), token, connectionId };
    },
    /** REST as the web console calls it, with a session cookie. */
    async session({ url = world.url }: ClientOptions = {}) {
      const { token, connectionId } = await connect('session', 'web', []);
      const cookie = `${sessionCookie(world.settings).name}=${token}`;
      return { ...restClient(url, { cookie, origin: world.settings.publicUrl }), cookie, token, connectionId };
    },
  };
}

export type Person = ReturnType<typeof asPerson>;
