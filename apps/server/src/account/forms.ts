import type { Platform } from '@fleetless/platform';
import {
  changePassword,
  createPersonalKey,
  disableSecondFactor,
  enableSecondFactor,
  renewRecoveryCodes,
  revokeOwnConnection,
  updateMe,
  updateOwnConnection,
} from '@fleetless/platform/accounts';
import { type Caller, parseInput } from '@fleetless/platform/operation';
import type { FastifyRequest } from 'fastify';
import { allValues, firstValue, pathValue } from '../pages/index.ts';

/** What the account page says next. A secret is shown that once. */
interface Done {
  message: string;
  secret?: string;
}

type Form = (platform: Platform, caller: Caller, request: FastifyRequest) => Promise<Done>;

/** Each form of the account page, by the path that it posts to. */
export const FORMS: Record<string, Form> = {
  async '/account/profile'(platform, caller, request) {
    await platform.run(updateMe, caller, { display_name: firstValue(request, 'display_name').trim() || null });
    return { message: 'Your name is saved.' };
  },

  async '/account/password'(platform, caller, request) {
    const input = {
      current_password: firstValue(request, 'current_password'),
      password: firstValue(request, 'password'),
    };
    await platform.run(changePassword, caller, input);
    return { message: 'Your password is changed. Your other sessions, your connections and your keys have ended.' };
  },

  async '/account/second-factor'(platform, caller, request) {
    const input = {
      token: firstValue(request, 'token'),
      code: firstValue(request, 'code'),
      password: firstValue(request, 'password'),
    };
    return withRecoveryCodes('Your second factor is on.', await platform.run(enableSecondFactor, caller, input));
  },

  async '/account/second-factor/change'(platform, caller, request) {
    const input = { password: firstValue(request, 'password') };
    if (!firstValue(request, 'disable')) {
      return withRecoveryCodes('Your earlier codes have ended.', await platform.run(renewRecoveryCodes, caller, input));
    }
    await platform.run(disableSecondFactor, caller, input);
    return { message: 'Your second factor is off.' };
  },

  async '/account/connections/:id'(platform, caller, request) {
    const connection_id = pathValue(request, 'id');
    if (firstValue(request, 'revoke')) {
      await platform.run(revokeOwnConnection, caller, { connection_id });
      return { message: 'It is revoked. Its next call will be refused.' };
    }
    const input = parseInput(updateOwnConnection.input, {
      connection_id,
      permissions: allValues(request, 'permission'),
    });
    await platform.run(updateOwnConnection, caller, input);
    return { message: 'The permissions are saved, and apply from its next call.' };
  },

  async '/account/keys'(platform, caller, request) {
    const input = parseInput(createPersonalKey.input, {
      name: firstValue(request, 'name'),
      audience: firstValue(request, 'audience'),
      expires_in_days: Number(firstValue(request, 'expires_in_days')),
      permissions: allValues(request, 'permission'),
    });
    const { key } = await platform.run(createPersonalKey, caller, input);
    return {
      message: 'Copy your key now: it is shown only this once. Send it as a Bearer token in the Authorization header.',
      secret: key,
    };
  },
};

function withRecoveryCodes(news: string, { recovery_codes }: { recovery_codes: string[] }): Done {
  return {
    message: `${news} Keep these recovery codes somewhere safe: each signs you in once without the app, and they are shown only now.`,
    secret: recovery_codes.join('\n'),
  };
}
