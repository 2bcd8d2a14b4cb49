import type { z } from 'zod';
import type { Caller, Operation, Route, Services } from '../operation/index.ts';

/** The part of the platform that uploads and syncs need. The whole is made from this feature, so cannot be named here. */
export interface Runner extends Services {
  run<I extends z.ZodObject, O extends z.ZodType>(
    operation: Operation<Route | null, I, O>,
    caller: Caller,
    input: z.input<I>,
  ): Promise<z.output<O>>;
  admit(operation: Operation, caller: Caller): Promise<Runner['run']>;
}
