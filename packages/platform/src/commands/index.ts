import { cancelJob } from './cancel.ts';
import type { Dispatch } from './dispatch.ts';
import { publish } from './publish.ts';
import { callService, startAction } from './start.ts';

export { createDispatch } from './dispatch.ts';

export const commandOperations = [callService, startAction, cancelJob, publish] as const;

declare module '../operation/context.ts' {
  interface Services {
    dispatch: Dispatch;
  }
}
