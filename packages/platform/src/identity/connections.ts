import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  found,
  id,
  nextCursor,
  pageInput,
  pageQuery,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { findUser, findUserToChange, quotedEmail, userId } from './people.ts';

const connection = z.object({
  id: z.string(),
  kind: z.enum(['oauth', 'personal_key', 'server_key', 'session']),
  audience: z.enum(['mcp', 'api', 'web']),
  name: z.string(),
  client_id: z.string().nullable(),
  app_id: z.string().nullable(),
  permissions: z.array(z.string()),
  expires_at: timestamp.nullable(),
  created_at: timestamp,
});

export const listUserConnections = defineRead({
  tool: 'console_user_connections_list',
  route: 'GET /api/org/users/:user_id/connections',
  access: 'admin',
  title: "List a user's connections",
  description: "List a person's connected AI tools and apps, personal keys and browser sessions. Never a secret.",
  input: z.strictObject({ user_id: userId, ...pageInput }),
  output: z.object({ connections: z.array(connection), next_cursor: nextCursor }),
  async run({ db, clock }, { user_id, ...page }) {
    await findUser(db, user_id);
    const live = [{ expires_at: null }, { expires_at: { gt: new Date(clock.now()) } }];
    const query = pageQuery(page, { user_id, OR: live });
    const { rows, next_cursor } = toPage(await db.connection.findMany(query), page);
    return { connections: rows, next_cursor };
  },
});

export const revokeUserConnection = defineWrite({
  tool: 'console_user_connection_revoke',
  route: 'DELETE /api/org/users/:user_id/connections/:connection_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'connection.revoke',
  title: "Revoke a user's connection",
  description: "End one of another person's connections, keys or sessions at once. They can sign in again.",
  input: z.strictObject({ user_id: userId, connection_id: id('The connection.') }),
  output: z.null(),
  async plan(context, { user_id, connection_id }) {
    const { db } = context;
    const person = await findUserToChange(context, user_id);
    const row = found(await db.connection.findFirst({ where: { id: connection_id, user_id } }), 'connection');
    return {
      summary: `Revoke the connection ${quoted(row.name)} of ${quotedEmail(person.email)}`,
      danger: 'Its tokens stop working at once.',
      target: { type: 'connection', id: row.id, name: row.name },
      // Not the whole row: its expiry moves on with every refresh.
      basis: row.name,
      apply: () => db.connection.delete({ where: { id: row.id } }).then(() => null),
    };
  },
});
