import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { sessionCaller } from '../http/session.ts';
import { loginPath } from '../login/flow.ts';

const BUILT = fileURLToPath(new URL('.', import.meta.resolve('@fleetless/console/index.html')));

/** The built console. Its one page answers every address under /console, and the page's router does the rest. */
export async function consoleDoor(app: FastifyInstance, options: DoorOptions): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(BUILT, 'assets'),
    prefix: '/console/assets/',
    // Each name holds a hash of its content.
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });
  app.addHook('onRequest', async (_request, reply) => {
    reply.header('x-content-type-options', 'nosniff');
  });

  const headers = pageHeaders(options.settings.publicUrl);
  async function sendConsole(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const caller = await sessionCaller(request, options);
    reply.headers(headers);
    if (!caller) return reply.redirect(loginPath({ next: request.url }), 303);
    if (caller.tier === null) return reply.redirect('/account', 303);
    return reply.sendFile('index.html', BUILT, { cacheControl: false, etag: false, lastModified: false });
  }
  app.get('/console', sendConsole);
  app.get('/console/*', sendConsole);
}

function pageHeaders(publicUrl: string): Record<string, string> {
  // Asset links name the public URL, which is another origin when the console is opened at 127.0.0.1.
  const modelSources = `'self' ${publicUrl} data: blob:`;
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    // Mantine and CodeMirror write style elements.
    "style-src 'self' 'unsafe-inline'",
    `img-src ${modelSources}`,
    `connect-src ${modelSources}`,
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    'content-security-policy': policy.join('; '),
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'cache-control': 'no-store',
  };
}
