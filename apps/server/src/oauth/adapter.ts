import * as oauth from '@fleetless/platform/oauth';
import type { Runtime } from '@fleetless/platform/runtime';
import Provider, { type Adapter, type AdapterFactory, type AdapterPayload } from 'oidc-provider';
import { toMetadata } from './client-metadata.ts';
import { checkResource } from './resource.ts';

const nothing = async (): Promise<undefined> => undefined;

// Tokens hang on their connection's row, so there is nothing to revoke by grant but the grant itself.
const KEEPS_NOTHING: Adapter = {
  upsert: nothing,
  find: nothing,
  findByUid: nothing,
  findByUserCode: nothing,
  consume: nothing,
  destroy: nothing,
  revokeByGrantId: nothing,
};

/**
 * Maps oidc-provider's models to our rows. Its sessions are kept nowhere, so it never knows who is signed in and asks
 * the consent page every time.
 */
export function createAdapter(runtime: Runtime): AdapterFactory {
  const models: Record<string, (runtime: Runtime) => Partial<Adapter>> = {
    Client: clients,
    Interaction: requests,
    Grant: connections,
    AuthorizationCode: codes,
    AccessToken: accessTokens,
    RefreshToken: refreshTokens,
  };
  return (model) => ({ ...KEEPS_NOTHING, ...models[model]?.(runtime) });
}

function clients(runtime: Runtime): Partial<Adapter> {
  return {
    upsert: (id, { client_name: name = '', redirect_uris = [] }) =>
      oauth.registerClient(runtime, { id, name, redirectUris: [...redirect_uris], appId: null }),
    async find(id) {
      // A sign-in goes by the metadata document as it is now. Refreshing must not depend on the document's host.
      if (URL.canParse(id) && Provider.ctx?.oidc.route === 'authorization') return undefined;
      const client = await oauth.findClient(runtime, id);
      return client && toMetadata(client);
    },
  };
}

function requests(runtime: Runtime): Partial<Adapter> {
  return {
    upsert: (id, payload, seconds = 0) => oauth.saveRequest(runtime, id, JSON.stringify(payload), seconds * 1000),
    async find(id) {
      const payload = await oauth.findRequest(runtime, id);
      return payload === undefined ? undefined : parse(payload);
    },
    destroy: (id) => oauth.endRequest(runtime, id),
  };
}

function connections(runtime: Runtime): Partial<Adapter> {
  return {
    async find(id) {
      const { user_id, client_id, audience } = await oauth.liveConnection(runtime, id);
      return {
        jti: id,
        accountId: user_id ?? undefined,
        clientId: client_id ?? undefined,
        openid: { scope: audience },
      };
    },
    destroy: (id) =>
      oauth.endConnection(
        runtime,
        id,
        Provider.ctx?.oidc.route === 'revocation' ? 'revoked_by_client' : 'code_replayed',
      ),
  };
}

function codes(runtime: Runtime): Partial<Adapter> {
  return {
    // An opaque token's `jti` is the token itself, so it is never stored.
    upsert: (code, { jti: _code, ...payload }) =>
      oauth.saveCode(runtime, code, String(payload.grantId), JSON.stringify(payload)),
    async find(code) {
      const found = await oauth.findCode(runtime, code);
      if (!found) return undefined;
      const payload = parse(found.payload);
      // This is the one hook that sees both the request and the code before the code is spent.
      checkResource(runtime.settings, String(payload.scope), Provider.ctx?.oidc.body?.resource);
      return { ...payload, jti: code, consumed: found.replayed };
    },
    consume: (code) => oauth.spendCode(runtime, code),
  };
}

function accessTokens(runtime: Runtime): Partial<Adapter> {
  return {
    upsert: (access, { grantId }) => oauth.issueTokens(runtime, String(grantId), { access }),
    find: async (token) => toToken(token, await oauth.holderOfAccessToken(runtime, token)),
    destroy: (token) => oauth.revokeAccessToken(runtime, token),
  };
}

function refreshTokens(runtime: Runtime): Partial<Adapter> {
  return {
    upsert: (refresh, { grantId }) => oauth.issueTokens(runtime, String(grantId), { refresh }),
    find: async (token) => toToken(token, await oauth.holderOfRefreshToken(runtime, token)),
  };
}

function toToken(jti: string, holder: oauth.Holder | undefined): AdapterPayload | undefined {
  return holder && { jti, grantId: holder.connectionId, clientId: holder.clientId ?? undefined };
}

function parse(payload: string): AdapterPayload {
  // We wrote it from one.
  return JSON.parse(payload) as AdapterPayload;
}
