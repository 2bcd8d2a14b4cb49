import { type Limit, sourceOf } from '@fleetless/platform/throttle';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { originAsked } from '../http/addresses.ts';
import { refusalOf, withRetryAfter } from '../http/errors.ts';
import { usePages } from '../pages/index.ts';
import { authorizeQuery } from './authorize-query.ts';
import { serveConsent } from './consent.ts';
import { oauthError } from './failures.ts';
import { createProvider, ROUTES } from './provider.ts';

// A hosted AI tool registers for all its users from a few addresses, and an office signs in from one.
const REGISTRATIONS: Limit = { what: 'client registrations from this network', attempts: 60, minutes: 10 };
const AUTHORIZATIONS: Limit = { what: 'sign-ins begun from this network', attempts: 300, minutes: 10 };

/** The authorization server: oidc-provider's endpoints, and our consent page between them. */
export async function oauthDoor(app: FastifyInstance, options: DoorOptions): Promise<void> {
  const { platform, settings } = options;
  const provider = await createProvider(platform);
  const handle = provider.callback();

  async function handOver(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    // Once the reply is hijacked, Fastify no longer sends its headers, CORS among them.
    for (const [name, value] of Object.entries(reply.getHeaders())) reply.raw.setHeader(name, value ?? '');
    request.raw.headers['x-request-id'] = request.id;
    // oidc-provider would give an error page to a program whose HTTP library prefers HTML.
    if (request.method === 'POST') request.raw.headers.accept = 'application/json';
    reply.hijack();
    await handle(request.raw, reply.raw);
  }

  await app.register(async (endpoints) => {
    // oidc-provider reads bodies itself, up to 56 KiB.
    endpoints.removeAllContentTypeParsers();
    endpoints.addContentTypeParser('*', (_request, _body, done) => done(null));
    endpoints.setErrorHandler((error, request, reply) => {
      const refusal = refusalOf(error, request);
      const { status, body } = oauthError(refusal);
      return withRetryAfter(reply, refusal).code(status).send(body);
    });

    endpoints.get('/.well-known/oauth-authorization-server', handOver);
    endpoints.get('/.well-known/openid-configuration', handOver);
    endpoints.get(ROUTES.jwks, handOver);
    endpoints.post(ROUTES.token, handOver);
    endpoints.post(ROUTES.revocation, handOver);
    endpoints.post(ROUTES.registration, async (request, reply) => {
      await platform.throttle.count(REGISTRATIONS, sourceOf(request.ip));
      return handOver(request, reply);
    });
  });

  await app.register(async (pages) => {
    await usePages(pages, settings);
    serveConsent(pages, provider, options);

    pages.get(ROUTES.authorization, async (request, reply) => {
      const { search, searchParams } = new URL(request.url, settings.publicUrl);
      // Cookies belong to one host, and the rest of the sign-in happens on the public one.
      if (originAsked(request, settings) !== settings.publicUrl) {
        return reply.redirect(settings.publicUrl + ROUTES.authorization + search, 303);
      }
      await platform.throttle.count(AUTHORIZATIONS, sourceOf(request.ip));
      request.raw.url = `${ROUTES.authorization}?${authorizeQuery(searchParams).toString()}`;
      return handOver(request, reply);
    });
    pages.get(`${ROUTES.authorization}/:uid`, handOver);
  });
}
