import { Refusal } from '@fleetless/contracts/errors';
import type { IdentityProvider } from '@fleetless/db';
import * as oidc from 'openid-client';
import type { Services } from '../operation/index.ts';
import { isPrivateHost, OutboundFailure } from '../outbound/index.ts';
import { oneLine, type PlatformSettings } from '../runtime/index.ts';

type Reaching = Pick<Services, 'outbound' | 'vault' | 'settings'>;

/** What ties a provider's answer to the one request that asked for it. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

/** What a provider says of the person who signed in. */
export interface Assertion {
  subject: string;
  email: unknown;
  emailVerified: boolean;
  name: unknown;
}

/** Each group has its own, so that one provider's answer cannot pass for another's (RFC 9700, section 4.4.2.2). */
export function callbackUrl({ publicUrl }: PlatformSettings, groupId: string): string {
  return `${publicUrl}/login/callback/${groupId}`;
}

export async function authorizationRequest(
  services: Reaching,
  provider: IdentityProvider,
  loginHint?: string,
): Promise<{ url: string; challenge: Challenge }> {
  const challenge = { state: oidc.randomState(), nonce: oidc.randomNonce(), verifier: oidc.randomPKCECodeVerifier() };
  return atProvider(services, provider, async (client) => {
    const url = oidc.buildAuthorizationUrl(client, {
      redirect_uri: callbackUrl(services.settings, provider.group_id),
      scope: provider.scopes.join(' '),
      state: challenge.state,
      nonce: challenge.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(challenge.verifier),
      code_challenge_method: 'S256',
      ...(loginHint && { login_hint: loginHint }),
    });
    // It is the browser that goes there, with the person's password, so the outbound client cannot refuse it.
    if (url.protocol !== 'https:' && !isPrivateHost(url, services.settings.privateHosts)) {
      throw new Error('Its authorization_endpoint does not use https');
    }
    return { url: url.href, challenge };
  });
}

export function redeem(
  services: Reaching,
  provider: IdentityProvider,
  challenge: Challenge,
  answer: URLSearchParams,
): Promise<Assertion> {
  return atProvider(services, provider, async (client) => {
    const callback = new URL(`${callbackUrl(services.settings, provider.group_id)}?${answer.toString()}`);
    const tokens = await oidc.authorizationCodeGrant(client, callback, {
      expectedState: challenge.state,
      expectedNonce: challenge.nonce,
      pkceCodeVerifier: challenge.verifier,
    });
    const idToken = tokens.claims();
    if (!idToken) throw new Error('It sent no ID token');
    const claims = await claimsOf(client, tokens.access_token, idToken);
    return {
      subject: idToken.sub,
      email: claims.email,
      emailVerified: claims.email_verified === true,
      name: claims.name,
    };
  });
}

/** In the code flow a provider may keep claims for its UserInfo endpoint (OpenID Connect Core, section 5.4). */
async function claimsOf(
  client: oidc.Configuration,
  accessToken: string,
  idToken: oidc.IDToken,
): Promise<Record<string, unknown>> {
  const hasEmail = idToken.email !== undefined;
  if ((hasEmail && idToken.email_verified !== undefined) || !client.serverMetadata().userinfo_endpoint) return idToken;
  try {
    const userInfo = await oidc.fetchUserInfo(client, accessToken, idToken.sub);
    return userInfo.email === undefined ? idToken : userInfo;
  } catch (error) {
    // A link or a verified domain may still make the token's own address enough.
    if (hasEmail) return idToken;
    throw error;
  }
}

/** Runs discovery, and then `work`. Whatever goes wrong at the provider becomes a refusal that names the cause. */
async function atProvider<T>(
  { outbound, vault }: Reaching,
  { issuer, client_id, sealed_secret }: IdentityProvider,
  work: (client: oidc.Configuration) => Promise<T>,
): Promise<T> {
  const authentication = sealed_secret === null ? oidc.None() : bySecret(await vault.open(sealed_secret));
  try {
    const client = await oidc.discovery(new URL(issuer), client_id, undefined, authentication, {
      [oidc.customFetch]: (url, request) => outbound.fetch(url, request),
      // The outbound client decides where plain http is allowed. There TLS vouches for nothing, so signatures must.
      // oxlint-disable-next-line typescript/no-deprecated -- marked so only to make it stand out
      execute: [oidc.allowInsecureRequests, oidc.enableNonRepudiationChecks],
    });
    // openid-client waives this for Microsoft's hosts. At their shared issuers it then takes any tenant's ID tokens.
    const named = client.serverMetadata().issuer;
    if (new URL(named).href !== new URL(issuer).href) throw new Error(`Its discovery names another issuer, ${named}`);
    return await work(client);
  } catch (error) {
    const code = error instanceof Error && error.cause instanceof OutboundFailure ? 'unavailable' : 'unauthorized';
    throw new Refusal(code, `The identity provider at ${new URL(issuer).host} ${oneLine(causeOf(error), 400)}`);
  }
}

/** Providers disagree on how Basic credentials are encoded, so the form body is used wherever it is offered. */
function bySecret(secret: string): oidc.ClientAuth {
  return (server, ...request) => {
    const inBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (inBody ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };
}

function causeOf(error: unknown): string {
  if (error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError) {
    return `refused: ${[error.error, error.error_description].filter(Boolean).join(', ')}.`;
  }
  if (error instanceof oidc.WWWAuthenticateChallengeError)
    return 'refused our credentials. Its client id or secret may have changed.';
  if (!(error instanceof Error)) return 'failed.';
  const { cause } = error;
  if (cause instanceof OutboundFailure) return `is out of reach: ${cause.message}`;
  if (cause instanceof Response) return `gave an answer that we cannot use: ${error.message} (HTTP ${cause.status}).`;
  // openid-client puts a general message around the precise one.
  return `gave an answer that we cannot use: ${cause instanceof Error ? cause.message : error.message}.`;
}
