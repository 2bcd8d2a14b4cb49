import { generateKeyPairSync } from 'node:crypto';
import type { Platform } from '@fleetless/platform';
import * as oauth from '@fleetless/platform/oauth';
import { newId } from '@fleetless/platform/runtime';
import Provider, { type Client, type Configuration, errors, interactionPolicy, type JWK } from 'oidc-provider';
import { createAdapter } from './adapter.ts';
import { reduceToPublicClient, toOauthClient } from './client-metadata.ts';
import { answerOwnFailure, renderError } from './failures.ts';
import { registerRefreshGrant } from './refresh.ts';
import { checkResource } from './resource.ts';
import { holdBackErrors } from './return-address.ts';

export const ROUTES = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
  jwks: '/oauth/jwks',
};

export const consentPath = (uid: string): string => `/oauth/consent/${uid}`;

const SCOPES = ['mcp', 'api'];
const OFF = { enabled: false };

export async function createProvider(platform: Platform): Promise<Provider> {
  const provider = new Provider(platform.settings.publicUrl, {
    ...(await keys(platform)),
    ...clients(platform),
    ...authorization(platform),
    adapter: createAdapter(platform),
    routes: ROUTES,
    renderError,
    issueRefreshToken: () => true,
    expiresWithSession: () => false,
    revokeGrantPolicy: ({ oidc }) => !oidc.entities.AccessToken,
    ttl: {
      Interaction: oauth.REQUEST_MS / 1000,
      AuthorizationCode: oauth.CODE_MS / 1000,
      AccessToken: oauth.ACCESS_TOKEN_MS / 1000,
      RefreshToken: oauth.REFRESH_TOKEN_MS / 1000,
      Session: 1,
    },
  });
  registerRefreshGrant(provider, platform);
  pinAddress(provider);
  correctDiscovery(provider);
  useOurRedirectRules(provider);
  holdBackErrors(provider);
  provider.on('server_error', (ctx, error) => answerOwnFailure(platform, ctx, error));
  return provider;
}

async function keys({ vault }: Platform): Promise<Configuration> {
  // Nothing is signed with it while there are no ID tokens, but OpenID discovery must name a key set.
  const signingKey = await vault.keep('oauth signing key', () =>
    JSON.stringify(generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' })),
  );
  return {
    // It was written from one, just above.
    jwks: { keys: [JSON.parse(signingKey) as JWK] },
    cookies: {
      keys: [Buffer.from(vault.key('oauth cookies'))],
      names: { interaction: 'fleetless_consent', resume: 'fleetless_resume', session: 'fleetless_oauth' },
      long: { path: ROUTES.authorization },
    },
  };
}

function clients({ outbound }: Platform): Configuration {
  return {
    clientAuthMethods: ['none'],
    clientDefaults: {
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      id_token_signed_response_alg: 'ES256',
    },
    // The validator runs once for each property named here, and may change them all.
    extraClientMetadata: {
      properties: ['software_id'],
      validator: (_ctx, _key, _value, metadata) => reduceToPublicClient(metadata),
    },
    fetch: (url, init) => outbound.fetch(url instanceof Request ? url.url : url, init),
    fetchResponseBodyLimits: { 'client_id metadata document': 16 * 1024 },
    features: {
      registration: { enabled: true, idFactory: () => newId(), issueRegistrationAccessToken: false },
      clientIdMetadataDocument: {
        enabled: true,
        ack: 'draft-03',
        // Only a sign-in, which is throttled, can make us fetch.
        allowFetch: (ctx, id) => ctx?.method === 'GET' && oauth.isClientId(id),
      },
      revocation: {
        enabled: true,
        // RFC 7009 §2.1. To answer 200, as oidc-provider would, says that a token is gone which still works.
        allowedPolicy(_ctx, client, token) {
          if (client.clientId !== token.clientId) throw new errors.InvalidGrant('The token belongs to another client.');
          return true;
        },
      },
      // A token's audience is a column of its connection; see resource.ts.
      resourceIndicators: OFF,
      devInteractions: OFF,
      dPoP: OFF,
      pushedAuthorizationRequests: OFF,
      rpInitiatedLogout: OFF,
      userinfo: OFF,
    },
  };
}

function authorization(platform: Platform): Configuration {
  const { Check, Prompt } = interactionPolicy;
  return {
    responseTypes: ['code'],
    scopes: SCOPES,
    pkce: { required: () => true },
    extraParams: {
      async resource({ oidc: { params = {} } }, resource, client) {
        const audience = oauth.audienceOf(await toOauthClient(platform, client));
        checkResource(platform.settings, audience, resource);
        // Each kind of client has one scope, whatever it asked for.
        params.scope = audience;
      },
    },
    interactions: {
      url: (_ctx, { uid }) => consentPath(uid),
      policy: [
        new Prompt(
          { name: 'consent', requestable: true },
          async ({ oidc: { client } }) => ({ client: client && (await toOauthClient(platform, client)) }),
          new Check('always', 'A person decides on every connection', ({ oidc }) => !oidc.result?.consent),
        ),
        new Prompt({ name: 'login', requestable: true }),
      ],
    },
    findAccount: (_ctx, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
  };
}

/** oidc-provider builds its URLs and its cookies' Secure flag from the request. Ours come from the settings alone. */
function pinAddress(provider: Provider): void {
  Object.defineProperties(provider.request, {
    href: { value: provider.issuer },
    protocol: { value: new URL(provider.issuer).protocol.slice(0, -1) },
  });
}

/** oidc-provider always lists `openid`, and a client that sees it there expects an ID token. */
function correctDiscovery(provider: Provider): void {
  provider.use(async (ctx, next) => {
    await next();
    if (!ctx.path.startsWith('/.well-known/') || ctx.status !== 200) return;
    Object.assign(ctx.body, { scopes_supported: SCOPES, revocation_endpoint_auth_methods_supported: ['none'] });
  });
}

function useOurRedirectRules(provider: Provider): void {
  // The typings leave out the classes that oidc-provider's own recipes extend.
  const { prototype, Schema } = provider.Client as unknown as { prototype: Client; Schema: { prototype: object } };
  // Ours has run by then. Its own would refuse https://localhost to a native client.
  Object.assign(Schema.prototype, { redirectUris: () => undefined });

  const { redirectUriAllowed } = prototype;
  prototype.redirectUriAllowed = function (uri) {
    return redirectUriAllowed.call(this, uri) || oauth.isCentralLoopback(this.clientId, uri);
  };
}
