import { invalid } from '@fleetless/contracts/errors';
import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import type { Upload } from '@fleetless/platform/assets';
import type { FastifyRequest } from 'fastify';

/** The file that a request carries as its raw body. */
export function uploadOf(request: FastifyRequest): Upload {
  const { headers } = request;
  const length = headers['content-length'];
  return {
    name: decoded(headers[UPLOAD_HEADERS.name]?.toString()),
    kind: headers[UPLOAD_HEADERS.kind]?.toString(),
    size: length === undefined ? undefined : Number(length),
    body: bodyOf(request),
  };
}

function decoded(name: string | undefined): string | undefined {
  try {
    return name && decodeURIComponent(name);
  } catch {
    throw invalid([{ field: UPLOAD_HEADERS.name, rule: 'pattern', message: 'must be percent-encoded UTF-8' }]);
  }
}

async function* bodyOf({ raw }: FastifyRequest): AsyncGenerator<Buffer> {
  try {
    // A refusal halfway must leave the socket open, or the sender would never hear the reason.
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) yield chunk;
  } catch {
    throw invalid([{ field: 'body', rule: 'type', message: 'broke off before its end, and nothing was stored' }]);
  } finally {
    raw.resume();
  }
}
