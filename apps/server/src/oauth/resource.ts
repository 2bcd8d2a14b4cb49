import type { PlatformSettings } from '@fleetless/platform/runtime';
import { errors } from 'oidc-provider';
import { MCP_PATHS, ownOrigins } from '../http/addresses.ts';

const API_PATHS = ['/api', '/api/'];

/**
 * RFC 8707. A client's kind decides the audience of its tokens, so `resource` can only agree with that: in any
 * reasonable spelling of any of our addresses, or by being absent.
 */
export function checkResource(settings: PlatformSettings, audience: string, resource: unknown): void {
  const origins = ownOrigins(settings);
  const paths = audience === 'mcp' ? MCP_PATHS : API_PATHS;

  function isOurs(spelling: string): boolean {
    const url = URL.parse(spelling);
    // Parsing settles case and default ports. What is left over, such as a query or a user name, is not ours.
    return url !== null && origins.some((origin) => paths.some((path) => url.href === origin + path));
  }

  const spellings = [resource].flat().flatMap((value) => (typeof value === 'string' ? value.split(' ') : []));
  if (!spellings.filter(Boolean).every(isOurs)) {
    throw new errors.InvalidTarget(`This client gets tokens for ${settings.publicUrl}/${audience} and nothing else.`);
  }
}
