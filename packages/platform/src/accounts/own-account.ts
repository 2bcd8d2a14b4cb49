import { APPROVAL_LEVELS } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { userTarget } from '../identity/index.ts';
import { defineRead, defineWrite, label, type Plan, type TxContext } from '../operation/index.ts';
import { mcpAddress } from '../runtime/index.ts';
import { type Account, findAccount, lockAccount } from './credentials.ts';

/** What every write to one's own account has in common. None is a tool. */
export const ownWrite = { tool: null, route: null, access: 'account', effect: 'change', approval: 'none' } as const;

export async function ownAccount({ db, caller }: TxContext, find = lockAccount): Promise<Account> {
  const account = caller.actor.id === null ? null : await find(db, caller.actor.id);
  if (!account) throw new Refusal('unauthorized', 'This account no longer exists.');
  return account;
}

export function ownPlan<Output>(account: Account, summary: string, apply: () => Promise<Output>): Plan<Output> {
  return { summary, target: userTarget(account), basis: null, apply };
}

export const getMe = defineRead({
  tool: null,
  route: 'GET /api/auth/me',
  access: 'account',
  title: 'Who am I',
  description: 'The person who is signed in, their group and their organisation.',
  input: z.strictObject({}),
  output: z.object({
    id: z.string(),
    email: z.string(),
    display_name: z.string().nullable(),
    tier: z.enum(['owner', 'developer']).nullable(),
    passes_mcp_gate: z.boolean(),
    federated: z.boolean(),
    second_factor: z.object({ recovery_codes_left: z.int() }).nullable(),
    group: z.object({ id: z.string(), name: z.string() }),
    org: z.object({ id: z.string(), name: z.string(), approval_floor: z.enum(APPROVAL_LEVELS) }),
    mcp_url: z.string(),
  }),
  async run(context) {
    const { db, caller, settings } = context;
    const account = await ownAccount(context, findAccount);
    return {
      ...account,
      passes_mcp_gate: caller.passesMcpGate,
      federated: account.group.provider !== null,
      second_factor: account.factor && { recovery_codes_left: account.factor.recovery_hashes.length },
      org: await db.org.findFirstOrThrow(),
      mcp_url: mcpAddress(settings),
    };
  },
});

export const updateMe = defineWrite({
  ...ownWrite,
  route: 'PATCH /api/auth/me',
  action: 'account.update',
  title: 'Change my name',
  description: 'Change the name that admins see beside your address.',
  input: z.strictObject({ display_name: label('Your name.').nullable().describe('Your name, or null for none.') }),
  output: z.null(),
  async plan(context, data) {
    const account = await ownAccount(context);
    return ownPlan(account, 'Change their own name', () =>
      context.db.user.update({ where: { id: account.id }, data }).then(() => null),
    );
  },
});

export const signOut = defineWrite({
  ...ownWrite,
  route: 'POST /api/auth/logout',
  action: 'user.sign_out',
  title: 'Sign out',
  description: "End this browser's session. Connections and keys stay.",
  input: z.strictObject({
    everywhere: z.boolean().default(false).describe('End the sessions of your other browsers too.'),
  }),
  output: z.null(),
  async plan(context, { everywhere }) {
    const account = await ownAccount(context);
    const where = {
      user_id: account.id,
      kind: 'session',
      id: everywhere ? undefined : context.caller.connection?.id,
    } as const;
    return ownPlan(account, everywhere ? 'Sign out of every browser' : 'Sign out', () =>
      context.db.connection.deleteMany({ where }).then(() => null),
    );
  },
});
