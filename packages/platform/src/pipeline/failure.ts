import { Refusal } from '@fleetless/contracts/errors';
import { databaseFailureOf } from '@fleetless/db';
import type { Logger } from 'pino';

/** What the caller is told of a failure. An unexpected one is logged, and they get only the id that finds it there. */
export function toRefusal(error: unknown, requestId: string, log: Pick<Logger, 'warn' | 'error'>): Refusal {
  if (error instanceof Refusal) return error;
  switch (databaseFailureOf(error)) {
    case 'away':
      log.warn({ err: error, request_id: requestId }, 'The database is not answering');
      return new Refusal('unavailable', 'The database is not answering. Try again in a moment.');
    case 'duplicate':
      return new Refusal(
        'conflict',
        'Something of that name or id exists already. Read the current state, then try again.',
      );
    case 'raced':
      return new Refusal(
        'conflict',
        'Somebody changed this at the same moment. Read the current state, then try again.',
      );
    case undefined:
      log.error({ err: error, request_id: requestId }, 'A request failed');
      return new Refusal(
        'internal_error',
        `Something went wrong on our side. Give the operator the request id ${requestId}.`,
        {
          request_id: requestId,
        },
      );
  }
}
