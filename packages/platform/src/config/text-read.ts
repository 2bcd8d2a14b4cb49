import type { z } from 'zod';
import { defineLiveRead, type Read, type Route } from '../operation/index.ts';

/** A read that waits for `texts`. It does so in its org's turn, and must have no transaction open meanwhile. */
export function defineTextRead<const R extends Route, I extends z.ZodObject, O extends z.ZodType>(
  definition: Omit<Read<R, I, O>, 'effect'>,
): Read<R, I, O> {
  return defineLiveRead({
    ...definition,
    run: (context, input) => context.texts.inTurn(context.caller.orgId, () => definition.run(context, input)),
  });
}
