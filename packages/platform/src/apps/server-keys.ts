import type { Connection, Tx } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  found,
  id,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  shownOnce,
  type Target,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { newId, newSecret, quoted } from '../runtime/index.ts';
import { appId, findApp, findRole, roleId } from './records.ts';

const kind = 'server_key';

const serverKey = z.object({
  id: z.string(),
  name: z.string(),
  app_id: z.string().nullable(),
  role_id: z.string().nullable(),
  created_at: timestamp,
});

const withSecret = serverKey.extend({ key: shownOnce });

const oneKey = z.strictObject({ app_id: appId, key_id: id('The server key.') });

export const listServerKeys = defineRead({
  tool: 'console_server_keys_list',
  route: 'GET /api/apps/:app_id/server-keys',
  access: 'admin',
  title: 'List server keys',
  description: "List an app's server keys by name and role. The keys themselves are never shown again.",
  input: z.strictObject({ app_id: appId, ...pageInput }),
  output: z.object({ server_keys: z.array(serverKey), next_cursor: nextCursor }),
  async run({ db }, { app_id, ...page }) {
    await findApp(db, app_id);
    const { rows, next_cursor } = toPage(await db.connection.findMany(pageQuery(page, { app_id, kind })), page);
    return { server_keys: rows, next_cursor };
  },
});

export const createServerKey = defineWrite({
  tool: 'console_server_key_create',
  route: 'POST /api/apps/:app_id/server-keys',
  access: 'owner',
  effect: 'change',
  approval: 'browser',
  action: 'server_key.create',
  title: 'Create a server key',
  description:
    "Owners only. Make a key with which an app's own server uses the REST robot routes under one role. `key` is shown this once: pass it on now.",
  input: z.strictObject({ app_id: appId, name: label('How the audit records name it.'), role_id: roleId }),
  output: withSecret,
  async plan({ db }, input) {
    const role = await findRole(db, input);
    const data = { id: newId(), ...input, kind, audience: 'api' } as const;
    return {
      summary: `Create the server key ${quoted(input.name)} with the role ${quoted(role.name)} of the app ${quoted(role.app.name)}`,
      danger: 'Whoever holds the key can do all that the role allows, with no approval, until it is revoked.',
      target: keyTarget(data),
      basis: role,
      apply: async () => issue(db, await db.connection.create({ data })),
    };
  },
});

export const rotateServerKey = defineWrite({
  tool: 'console_server_key_rotate',
  route: 'POST /api/apps/:app_id/server-keys/:key_id/rotate',
  access: 'owner',
  effect: 'change',
  approval: 'browser',
  action: 'server_key.rotate',
  title: 'Rotate a server key',
  description: 'Owners only. Replace a server key; the old one stops working at once. `key` is shown this once.',
  input: oneKey,
  output: withSecret,
  async plan({ db }, ids) {
    const { row, named } = await findKey(db, ids);
    return {
      summary: `Replace ${named}`,
      danger: 'The old key stops working at once.',
      target: keyTarget(row),
      basis: row,
      async apply() {
        await db.token.deleteMany({ where: { connection_id: row.id } });
        return issue(db, row);
      },
    };
  },
});

export const revokeServerKey = defineWrite({
  tool: 'console_server_key_revoke',
  route: 'DELETE /api/apps/:app_id/server-keys/:key_id',
  access: 'owner',
  effect: 'destructive',
  approval: 'chat',
  action: 'server_key.revoke',
  title: 'Revoke a server key',
  description: 'Owners only. End a server key at once.',
  input: oneKey,
  output: z.null(),
  async plan({ db }, ids) {
    const { row, named } = await findKey(db, ids);
    return {
      summary: `Revoke ${named}`,
      danger: 'The server that uses it loses its access at once.',
      target: keyTarget(row),
      basis: row,
      apply: () => db.connection.delete({ where: { id: row.id } }).then(() => null),
    };
  },
});

async function findKey(
  db: Tx,
  { app_id, key_id }: z.output<typeof oneKey>,
): Promise<{ row: Connection; named: string }> {
  const app = await findApp(db, app_id);
  const row = found(await db.connection.findFirst({ where: { id: key_id, app_id, kind } }), 'server key');
  return { row, named: `the server key ${quoted(row.name)} of the app ${quoted(app.name)}` };
}

async function issue(db: Tx, row: Connection): Promise<z.input<typeof withSecret>> {
  const { secret, hash } = newSecret('flk_');
  await db.token.create({ data: { hash, connection_id: row.id } });
  return { ...row, key: secret };
}

function keyTarget({ id, name }: Pick<Connection, 'id' | 'name'>): Target {
  return { type: kind, id, name };
}
