import { Refusal } from '@fleetless/contracts/errors';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MCP_PATHS, originAsked } from '../http/addresses.ts';
import { bearerChallenge } from '../http/bearer.ts';
import type { ServerSettings } from '../settings.ts';

const WELL_KNOWN = '/.well-known/oauth-protected-resource';

const suffixOf = (path = '/'): string => (path === '/' ? '' : path);

/** RFC 9728. Clients discard metadata that names any address but the one typed, so each address has its own. */
export function serveResourceMetadata(app: FastifyInstance, settings: ServerSettings): void {
  for (const path of MCP_PATHS) {
    const describe = async (request: FastifyRequest): Promise<object> => ({
      resource: originAsked(request, settings) + suffixOf(path),
      resource_name: 'Fleetless',
      authorization_servers: [settings.publicUrl],
      scopes_supported: ['mcp'],
      bearer_methods_supported: ['header'],
    });
    app.get(WELL_KNOWN + path, describe);
    if (path === '/') app.get(WELL_KNOWN, describe);
  }
}

export function challenge(request: FastifyRequest, reply: FastifyReply, settings: ServerSettings): Refusal {
  const metadata = originAsked(request, settings) + WELL_KNOWN + suffixOf(request.routeOptions.url);
  reply.header('www-authenticate', bearerChallenge(request, `resource_metadata="${metadata}", scope="mcp"`));
  return new Refusal('unauthorized', 'Sign in through your AI tool, or send a live personal key for MCP as a bearer.');
}
