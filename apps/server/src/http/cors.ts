import cors, { type FastifyCorsOptions } from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import type { ServerSettings } from '../settings.ts';
import { MCP_PATHS, ownOrigins } from './addresses.ts';

const HOSTED_AI_TOOLS = [
  'https://claude.ai',
  'https://claude.com',
  'https://chatgpt.com',
  'https://chat.openai.com',
  'https://vscode.dev',
  'https://cursor.com',
];

const OPEN_PATHS = /^\/(api\/|\.well-known\/|oauth\/(register|token|revoke|jwks)$)/;

/** The browser origins that may call MCP. */
export function mcpOrigins(settings: ServerSettings): string[] {
  return [...ownOrigins(settings), ...HOSTED_AI_TOOLS, ...settings.allowedOrigins];
}

export async function allowCrossOrigin(app: FastifyInstance, settings: ServerSettings): Promise<void> {
  const forMcp: FastifyCorsOptions = {
    origin: mcpOrigins(settings),
    methods: ['GET', 'POST', 'DELETE'],
    exposedHeaders: ['WWW-Authenticate', 'Retry-After'],
    maxAge: 7200,
  };
  // Any page may use a token that it holds. Browsers send no cookie to a wildcard.
  const forAnyone: FastifyCorsOptions = {
    origin: '*',
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: '*',
    maxAge: 7200,
  };

  await app.register(cors, {
    delegator({ url, method, headers }, choose) {
      const [path = ''] = url.split('?', 1);
      // No page has sent this, and no cache will keep its answer for one.
      if (method === 'POST' && headers.origin === undefined) choose(null, { origin: false });
      else if (MCP_PATHS.includes(path)) choose(null, forMcp);
      else choose(null, OPEN_PATHS.test(path) ? forAnyone : { origin: false });
    },
  });
}
