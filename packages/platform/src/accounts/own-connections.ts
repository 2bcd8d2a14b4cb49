import { Refusal } from '@fleetless/contracts/errors';
import type { Connection, Prisma } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  id,
  label,
  nextCursor,
  PERMISSIONS,
  type Permission,
  pageInput,
  pageQuery,
  type Target,
  type TxContext,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { DAY_MS, newId, newSecret, quoted } from '../runtime/index.ts';
import { ownAccount, ownWrite } from './own-account.ts';

const MAX_KEYS = 100;

const connectionId = id('One of your connections or keys.');
const permissions = z
  .array(z.enum(PERMISSIONS))
  .overwrite((given) => PERMISSIONS.filter((permission) => given.includes(permission)))
  .describe('What it may do besides reading robots.');

const connection = z.object({
  id: z.string(),
  kind: z.string(),
  audience: z.string(),
  name: z.string(),
  app_id: z.string().nullable(),
  permissions: z.array(z.string()),
  created_at: timestamp,
  expires_at: timestamp.nullable(),
});

export const listOwnConnections = defineRead({
  tool: null,
  route: null,
  access: 'account',
  title: 'List my connections',
  description: 'The AI tools, apps and personal keys that act as you, newest first.',
  input: z.strictObject(pageInput),
  output: z.object({ connections: z.array(connection), next_cursor: nextCursor }),
  async run(context, page) {
    const found = await context.db.connection.findMany(pageQuery(page, ownAndLive(context), 'desc'));
    const { rows, next_cursor } = toPage(found, page);
    return { connections: rows, next_cursor };
  },
});

export const updateOwnConnection = defineWrite({
  ...ownWrite,
  action: 'connection.update',
  title: "Change my connection's permissions",
  description: 'They apply from its next call.',
  input: z.strictObject({ connection_id: connectionId, permissions }),
  output: z.null(),
  async plan(context, { connection_id, permissions }) {
    const row = await findOwn(context, connection_id);
    checkOffered(permissions, context.caller.tier !== null && row.app_id === null);
    return {
      summary: `Let ${quoted(row.name)} have ${permissions.join(', ') || 'read access only'}`,
      target: targetOf(row),
      basis: row,
      details: { permissions_before: row.permissions },
      apply: () => context.db.connection.update({ where: { id: row.id }, data: { permissions } }).then(() => null),
    };
  },
});

export const revokeOwnConnection = defineWrite({
  ...ownWrite,
  action: 'connection.revoke',
  title: 'Revoke my connection',
  description: 'Its next call is refused.',
  input: z.strictObject({ connection_id: connectionId }),
  output: z.null(),
  async plan(context, { connection_id }) {
    const row = await findOwn(context, connection_id);
    return {
      summary: `Revoke ${quoted(row.name)}`,
      target: targetOf(row),
      basis: row,
      apply: () => context.db.connection.delete({ where: { id: row.id } }).then(() => null),
    };
  },
});

export const createPersonalKey = defineWrite({
  ...ownWrite,
  action: 'personal_key.create',
  title: 'Make a personal key',
  description: 'For a client or script that can only send a header. The key is shown once.',
  input: z.strictObject({
    name: label('What will use it.'),
    audience: z.enum(['mcp', 'api']).describe('The one door that accepts it.'),
    expires_in_days: z.int().min(1).max(365).describe('How long it lasts.'),
    permissions,
  }),
  output: z.object({ id: z.string(), key: z.string() }),
  async plan(context, { expires_in_days, ...key }) {
    const { db, clock } = context;
    const account = await ownAccount(context);
    checkOffered(key.permissions, account.tier !== null);
    // The session may have ended, with the password that began it, while this waited for the account's lock.
    if (!(await db.connection.count({ where: { id: context.caller.connection?.id } }))) {
      throw new Refusal('unauthorized', 'Your session has ended. Sign in again.');
    }
    if ((await db.connection.count({ where: { ...ownAndLive(context), kind: 'personal_key' } })) >= MAX_KEYS) {
      throw new Refusal('quota_exceeded', `A person may have ${MAX_KEYS} keys. Revoke one first.`, { limit: MAX_KEYS });
    }
    const id = newId();
    return {
      summary: `Make the personal key ${quoted(key.name)} for ${key.audience}`,
      target: targetOf({ id, name: key.name }),
      basis: null,
      async apply() {
        const { secret, hash } = newSecret('flp_');
        const created_at = new Date(clock.now());
        const expires_at = new Date(clock.now() + expires_in_days * DAY_MS);
        await db.connection.create({
          data: { ...key, id, kind: 'personal_key', user_id: account.id, created_at, expires_at },
        });
        await db.token.create({ data: { hash, connection_id: id } });
        return { id, key: secret };
      },
    };
  },
});

function ownAndLive({ caller, clock }: TxContext): Omit<Prisma.ConnectionWhereInput, 'id'> {
  return {
    user_id: caller.actor.id,
    kind: { in: ['oauth', 'personal_key'] },
    OR: [{ expires_at: null }, { expires_at: { gt: new Date(clock.now()) } }],
  };
}

async function findOwn(context: TxContext, id: string): Promise<Connection> {
  const row = await context.db.connection.findFirst({ where: { ...ownAndLive(context), id } });
  if (!row) throw new Refusal('not_found', 'You have no such connection. It may have been revoked already.');
  return row;
}

/** A console permission that did nothing today would come alive on the day that its person is made an admin. */
function checkOffered(wanted: Permission[], reachesConsole: boolean): void {
  if (!reachesConsole && wanted.some((permission) => permission.startsWith('console:'))) {
    throw new Refusal(
      'forbidden',
      "The console's permissions are for admins, and not for an app's client. Leave them out.",
    );
  }
}

function targetOf({ id, name }: Pick<Connection, 'id' | 'name'>): Target {
  return { type: 'connection', id, name };
}
