import { isTrustedRedirect } from '@fleetless/platform/oauth';
import type { ErrorOut, KoaContextWithOIDC, Provider } from 'oidc-provider';

const heldBack = new WeakSet<Error>();

/**
 * RFC 9700 §4.11.2. Anyone can register any address, so a request that fails on purpose would make a link to us lead
 * straight there. Such an error gets a page instead, and the person decides whether to go on.
 */
export function holdBackErrors(provider: Provider): void {
  provider.on('authorization.error', ({ oidc: { route, client, params } }, error) => {
    const uri = params?.redirect_uri;
    if (route !== 'authorization' || !error.allow_redirect || typeof uri !== 'string') return;
    if (!client?.redirectUriAllowed(uri) || isTrustedRedirect(uri)) return;
    error.allow_redirect = false;
    heldBack.add(error);
  });
}

/** The redirect that this failure would have been, if it was held back. */
export function heldRedirect({ oidc }: KoaContextWithOIDC, answer: ErrorOut, failure: Error): string | undefined {
  if (!heldBack.has(failure)) return undefined;
  const url = new URL(String(oidc.params?.redirect_uri));
  const fields = new URLSearchParams(Object.entries(answer));
  if (oidc.params?.response_mode === 'fragment') url.hash = fields.toString();
  else for (const [name, value] of fields) url.searchParams.set(name, value);
  return url.href;
}

/** An app's scheme is shown too: the host in such a URI is any text that the app likes, a well-known site included. */
export function place(redirectUri: string): string {
  const url = new URL(redirectUri);
  return isWeb(url) ? url.host : url.protocol + (url.host && `//${url.host}`);
}

export function isWeb({ protocol }: URL): boolean {
  return protocol === 'https:' || protocol === 'http:';
}
