import csrfProtection from '@fastify/csrf-protection';
import formbody from '@fastify/formbody';
import { Refusal } from '@fleetless/contracts/errors';
import { toRefusal } from '@fleetless/platform/pipeline';
import type { PlatformSettings } from '@fleetless/platform/runtime';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { cookieFor } from '../http/cookies.ts';
import { withRetryAfter } from '../http/errors.ts';
import { errorPage } from './error.ts';
import { sendPage } from './layout.ts';

const MAX_FORM_BYTES = 64 * 1024;

/**
 * Makes a Fastify scope one of pages: it reads forms and nothing else, accepts a POST only from a `form` of ours, and
 * answers a thrown `Refusal` with an error page.
 */
export async function usePages(scope: FastifyInstance, settings: Pick<PlatformSettings, 'publicUrl'>): Promise<void> {
  const cookie = cookieFor(settings, 'csrf');
  scope.removeAllContentTypeParsers();
  await scope.register(formbody, { bodyLimit: MAX_FORM_BYTES });
  await scope.register(csrfProtection, { cookieKey: cookie.name, cookieOpts: cookie.options, logLevel: 'debug' });

  scope.addHook('preHandler', (request, reply, done) => {
    if (request.method === 'GET' || request.method === 'HEAD') return done();
    // Another port or a sibling host can plant our cookie, so the token alone would not do.
    if (!comesFromOurPage(request, settings.publicUrl)) return done(staleForm());
    scope.csrfProtection(request, reply, done);
  });

  scope.setErrorHandler<FastifyError>((error, request, reply) => {
    const refusal = ownFault(error) ?? toRefusal(error, request.id, request.log);
    return sendPage(withRetryAfter(reply, refusal), errorPage(refusal));
  });
}

/** The refusal that a page shows beside its form. Any other failure goes on to the error page. */
export function formRefusal(error: unknown, reply: FastifyReply): Refusal {
  if (!(error instanceof Refusal)) throw error;
  withRetryAfter(reply, error);
  return error;
}

function comesFromOurPage({ headers }: FastifyRequest, publicUrl: string): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site === 'same-origin';
  if (headers.origin === undefined) return true;
  return headers.origin === publicUrl || URL.parse(headers.origin)?.host === headers.host;
}

function staleForm(): Refusal {
  return new Refusal(
    'forbidden',
    'This form is stale, or came from another site. Go back, reload, and try again. Cookies must be on.',
  );
}

/** Fastify's own objections to a request. */
function ownFault({ statusCode = 500, message }: FastifyError): Refusal | undefined {
  if (statusCode >= 500) return undefined;
  if (statusCode === 403) return staleForm();
  return new Refusal(statusCode === 413 ? 'too_large' : 'validation_error', `${message}. Use the form on the page.`);
}
