import { z } from 'zod';

const MAX_LENGTH = 2000;
const LOOPBACK_HOSTS = new Set(['localhost', '127.0.0.1', '[::1]']);

// Schemes that the browser handles itself, so that no app can own them.
const BROWSER_SCHEMES =
  /^(about|blob|chrome(-.*)?|data|file|filesystem|ftp|intent|jar|javascript|mailto|sms|tel|vbscript|view-source|wss?):$/;

// A URL parser drops or rewrites these, so the address that we showed would not be the one that the browser opens.
const AMBIGUOUS = /[^\x21-\x7e]|\\/;

/** RFC 8252 §7.3: plain http on one of the three hosts whose port may vary, and not the rest of 127.0.0.0/8. */
export function isLoopbackRedirect({ protocol, hostname }: URL): boolean {
  return protocol === 'http:' && LOOPBACK_HOSTS.has(hostname);
}

/** Why a code may not be sent to this address, if it may not. A redirect is https, loopback http, or an app's scheme. */
export function redirectUriProblem(uri: string): string | undefined {
  if (uri.length > MAX_LENGTH) return `must have at most ${MAX_LENGTH} characters`;
  if (AMBIGUOUS.test(uri)) return 'must be percent-encoded ASCII, with no spaces or backslashes';
  const url = URL.parse(uri);
  if (!url) return 'must be an absolute URI, such as https://app.example/callback';
  if (uri.includes('#')) return 'must not have a fragment';
  if (url.username || url.password) return 'must not hold a user name or password';
  if (url.protocol === 'http:' && !isLoopbackRedirect(url))
    return 'must use https, unless its host is localhost or 127.0.0.1';
  if (BROWSER_SCHEMES.test(url.protocol)) return "must use https, loopback http, or the app's own scheme";
  return undefined;
}

export const redirectUri = z.string().superRefine((uri, context) => {
  const message = redirectUriProblem(uri);
  if (message) context.addIssue({ code: 'custom', message, params: { rule: 'redirect_uri' } });
});
