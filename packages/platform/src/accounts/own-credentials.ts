import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { defineRead, defineWrite, type TxContext } from '../operation/index.ts';
import { hashPassword, newPassword, verifyPassword } from '../passwords/index.ts';
import type { Limit } from '../throttle/index.ts';
import { type Account, findAccount, replacePassword } from './credentials.ts';
import { ownAccount, ownPlan, ownWrite } from './own-account.ts';
import { defineTicket } from './tickets.ts';
import { enrolmentUri, newRecoveryCodes, newSeed, stepOfCode } from './totp.ts';

const GUESSES: Limit = { what: 'wrong passwords', attempts: 10, minutes: 15 };

const currentPassword = z.string().describe('Your current password.');
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });
const enrolment = defineTicket('enrolment', 30, z.object({ userId: z.string(), seed: z.string() }));

/** A browser that was left signed in is not enough to change how its owner signs in. */
async function confirmedAccount(context: TxContext, password: string): Promise<Account> {
  const key = context.caller.actor.name;
  await context.throttle.count(GUESSES, key);
  const account = await ownAccount(context);
  if (account.group.provider) {
    throw new Refusal(
      'conflict',
      'You sign in at your identity provider. Change your password and second factor there.',
    );
  }
  if (!(await verifyPassword(account.password_hash, password))) {
    throw new Refusal('invalid_credentials', 'That is not your current password. Check it and try again.');
  }
  await context.throttle.refund(GUESSES, key);
  return account;
}

export const changePassword = defineWrite({
  ...ownWrite,
  action: 'account.password_change',
  title: 'Change my password',
  description: 'This ends your other sessions, your connections and your keys.',
  input: z.strictObject({ current_password: currentPassword, password: newPassword }),
  output: z.null(),
  async plan(context, { current_password, password }) {
    const account = await confirmedAccount(context, current_password);
    return ownPlan(account, 'Change their own password', async () => {
      await replacePassword(context.db, account.id, await hashPassword(password), context.caller.connection?.id);
      return null;
    });
  },
});

export const beginSecondFactor = defineRead({
  tool: null,
  route: null,
  access: 'account',
  title: 'Begin to set up a second factor',
  description: 'A seed for an authenticator app. Nothing is stored until a code shows that the app has it.',
  input: z.strictObject({ token: z.string().optional().describe('Of a set-up under way, to show its seed again.') }),
  output: z.object({ seed: z.string(), uri: z.string(), token: z.string() }),
  async run(context, input) {
    const { id: userId, email } = await ownAccount(context, findAccount);
    const begun = await enrolment.open(context, input.token);
    const seed = begun?.userId === userId ? begun.seed : newSeed();
    return { seed, uri: enrolmentUri(seed, email), token: await enrolment.seal(context, { userId, seed }) };
  },
});

export const enableSecondFactor = defineWrite({
  ...ownWrite,
  action: 'account.second_factor_enable',
  title: 'Turn my second factor on',
  description: 'From now on a sign-in needs a code. It replaces any earlier app and its recovery codes.',
  input: z.strictObject({
    token: z.string().describe('Of the set-up under way.'),
    code: z.string().max(100).describe('What the app shows now.'),
    password: currentPassword,
  }),
  output: recoveryCodes,
  async plan(context, { token, code, password }) {
    const { db, clock, vault } = context;
    const account = await confirmedAccount(context, password);
    const begun = await enrolment.open(context, token);
    if (begun?.userId !== account.id) throw new Refusal('conflict', 'This set-up has lapsed. Scan the new code below.');
    const last_step = stepOfCode(begun.seed, code, clock.now());
    if (last_step === undefined) {
      throw new Refusal('invalid_credentials', "That code is wrong. Check your device's clock, and try the next one.");
    }
    return ownPlan(account, 'Turn their second factor on', async () => {
      const { codes, hashes: recovery_hashes } = newRecoveryCodes(context);
      const sealed_seed = await vault.seal(begun.seed);
      await db.secondFactor.deleteMany({ where: { user_id: account.id } });
      await db.secondFactor.create({ data: { user_id: account.id, sealed_seed, last_step, recovery_hashes } });
      return { recovery_codes: codes };
    });
  },
});

export const renewRecoveryCodes = defineWrite({
  ...ownWrite,
  action: 'account.recovery_codes_renew',
  title: 'Renew my recovery codes',
  description: 'The earlier ones stop working.',
  input: z.strictObject({ password: currentPassword }),
  output: recoveryCodes,
  async plan(context, { password }) {
    const account = await confirmedAccount(context, password);
    if (!account.factor) throw new Refusal('conflict', 'You have no second factor. Set one up first.');
    return ownPlan(account, 'Renew their recovery codes', async () => {
      const { codes, hashes } = newRecoveryCodes(context);
      await context.db.secondFactor.updateMany({ where: { user_id: account.id }, data: { recovery_hashes: hashes } });
      return { recovery_codes: codes };
    });
  },
});

export const disableSecondFactor = defineWrite({
  ...ownWrite,
  action: 'account.second_factor_disable',
  title: 'Turn my second factor off',
  description: 'From now on the password alone signs you in.',
  input: z.strictObject({ password: currentPassword }),
  output: z.null(),
  async plan(context, { password }) {
    const account = await confirmedAccount(context, password);
    return ownPlan(account, 'Turn their second factor off', () =>
      context.db.secondFactor.deleteMany({ where: { user_id: account.id } }).then(() => null),
    );
  },
});
