import { invalid, Refusal } from '@fleetless/contracts/errors';
import { toRefusal } from '@fleetless/platform/pipeline';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { bearerChallenge } from './bearer.ts';

export const MAX_BODY_BYTES = 2 * 2 ** 20;

/** Any failure of a request, Fastify's own among them, in our one shape. */
export function refusalOf(error: unknown, request: FastifyRequest): Refusal {
  const status: unknown = error instanceof Error && Reflect.get(error, 'statusCode');
  if (status === 413)
    return new Refusal('too_large', 'A request body may be 2 MiB at most. Send less.', { limit_bytes: MAX_BODY_BYTES });
  if (error instanceof Error && typeof status === 'number' && status >= 400 && status < 500) {
    return invalid([{ field: 'request', rule: 'type', message: error.message }]);
  }
  return toRefusal(error, request.id, request.log);
}

export function withRetryAfter(reply: FastifyReply, { details }: Refusal): FastifyReply {
  const wait = details?.retry_after_ms;
  return typeof wait === 'number' ? reply.header('retry-after', Math.ceil(wait / 1000)) : reply;
}

export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalOf(error, request);
  withRetryAfter(reply, refusal);
  if (refusal.code === 'unauthorized' && !reply.hasHeader('www-authenticate')) {
    reply.header('www-authenticate', bearerChallenge(request));
  }
  reply.code(refusal.status).header('cache-control', 'no-store').type('application/json').send(refusal.toJSON());
}

export function answerErrors(app: FastifyInstance): void {
  app.setErrorHandler(sendFailure);
  app.setNotFoundHandler(() => {
    throw new Refusal(
      'not_found',
      'There is nothing at this address for this method. /api/openapi.json lists the routes.',
    );
  });
}
