import type { PlatformSettings } from '@fleetless/platform/runtime';
import type { FastifyRequest } from 'fastify';
import { isLoopback } from '../settings.ts';

/** People are given a bare host, and clients add to it what they like. MCP is served at each of these. */
export const MCP_PATHS = ['/', '/mcp', '/mcp/'];

type Addresses = Pick<PlatformSettings, 'publicUrl' | 'mcpUrl'>;

/** Every origin that we answer as, the public URL first. */
export function ownOrigins({ publicUrl, mcpUrl }: Addresses): string[] {
  const base = new URL(publicUrl);
  const aliases = isLoopback(base) ? ['localhost', '127.0.0.1'] : [];
  const origins = aliases.map((hostname) => Object.assign(new URL(base), { hostname }).origin);
  return [...new Set([publicUrl, ...origins, ...(mcpUrl ? [mcpUrl] : [])])];
}

/** The one of our origins that a request was sent to. Its Host header only chooses among them, and is never echoed. */
export function originAsked(request: FastifyRequest, settings: Addresses): string {
  const asked = (origin: string): boolean =>
    URL.parse(`${new URL(origin).protocol}//${request.host}`)?.origin === origin;
  return ownOrigins(settings).find(asked) ?? settings.publicUrl;
}
