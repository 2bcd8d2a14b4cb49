import { ACCESS_TOKEN_MS, refreshTokens } from '@fleetless/platform/oauth';
import { perMinute } from '@fleetless/platform/pipeline';
import type { Runtime } from '@fleetless/platform/runtime';
import { errors, type Provider } from 'oidc-provider';
import { checkResource } from './resource.ts';

/**
 * Takes the place of oidc-provider's refresh grant, which revokes at the first reuse of a token and spends a token
 * before its successor is stored. A `scope` is ignored: there is only one.
 */
export function registerRefreshGrant(provider: Provider, runtime: Runtime): void {
  // Each refresh leaves a row for 90 days, so a client that loops must be stopped.
  const limit = perMinute(120, 'refreshes of one connection', runtime.settings.rateLimitScale);
  provider.registerGrantType(
    'refresh_token',
    async (ctx) => {
      const { refresh_token: token, resource } = ctx.oidc.params;
      if (typeof token !== 'string') throw new errors.InvalidRequest("missing required parameter 'refresh_token'");
      const { clientId } = ctx.oidc.client;
      const { access, refresh, audience } = await refreshTokens(runtime, clientId, token, async (connection) => {
        checkResource(runtime.settings, connection.audience, resource);
        await limit(connection.connection_id);
      });
      ctx.body = {
        access_token: access,
        token_type: 'Bearer',
        expires_in: ACCESS_TOKEN_MS / 1000,
        refresh_token: refresh,
        scope: audience,
      };
    },
    ['refresh_token', 'resource'],
    'resource',
  );
}
