import { Refusal } from '@fleetless/contracts/errors';
import type { Operation, TxContext } from '../operation/index.ts';
import { digestOf } from '../runtime/index.ts';

export async function etagOf(
  context: TxContext,
  operation: Operation,
  input: Record<string, unknown>,
): Promise<string | undefined> {
  return operation.etag && `"${digestOf(await operation.etag(context, input))}"`;
}

/** RFC 9110 §13.1.1. A proxy that compresses marks our tags as weak, so the mark is ignored. */
export function checkIfMatch(ifMatch: string, etag: string | undefined): void {
  if (ifMatch.split(',').some((tag) => ['*', etag].includes(tag.trim().replace(/^W\//, '')))) return;

  const message = etag
    ? 'Somebody has changed this since you read it. Read it again, then repeat your change.'
    : 'This route has no ETag, so no If-Match can hold. Leave the header out.';
  throw new Refusal('conflict', message, { etag });
}
