import { invalid } from '@fleetless/contracts/errors';
import { operations } from '@fleetless/platform';
import { media, type Operation } from '@fleetless/platform/operation';
import type { Call } from '@fleetless/platform/pipeline';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { restCaller } from './caller.ts';
import { inputReader, type RestRequest } from './input.ts';

/** The route of every operation that has one. */
export async function restDoor(app: FastifyInstance, options: DoorOptions): Promise<void> {
  // Bodies stay text until the caller is known. They are JSON whatever they are labelled, as with a bare `curl -d`.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

  for (const operation of operations) {
    const [method, url] = operation.route?.split(' ') ?? [];
    if (method && url) app.route({ method, url, handler: handlerOf(operation, options) });
  }
}

function handlerOf(
  operation: Operation,
  options: DoorOptions,
): (request: RestRequest, reply: FastifyReply) => Promise<FastifyReply> {
  const readInput = inputReader(operation);
  return async (request, reply) => {
    const caller = await restCaller(request, options);
    // In the query, where any other spelling is refused as an unknown field. A mistyped header would let the write run.
    const dryRun = operation.effect !== 'read' && request.query.dry_run === 'true';
    if (dryRun) delete request.query.dry_run;
    const call: Call = {
      input: readInput(request),
      dryRun,
      ifMatch: request.headers['if-match'],
      idempotencyKey: idempotencyKeyOf(request),
    };
    const outcome = await options.platform.pipeline(operation, caller, call);
    const result = 'result' in outcome ? outcome.result : null;

    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    if (call.etag) reply.header('etag', call.etag);
    if (outcome.status === 'executed' && outcome.replayed) reply.header('idempotent-replayed', 'true');
    if (operation.output !== media) return result === null ? reply.code(204).send() : reply.send(result);

    const { type, body, headers = {} } = media.parse(result);
    return reply.headers(headers).type(type).send(body);
  };
}

function idempotencyKeyOf({ headers }: RestRequest): string | undefined {
  const key = headers['idempotency-key']?.toString();
  if (key === '') throw invalid([{ field: 'Idempotency-Key', rule: 'minLength', message: 'must not be empty' }]);
  return key;
}
