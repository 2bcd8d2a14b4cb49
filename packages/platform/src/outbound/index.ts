import type { Outbound } from './client.ts';

export { isPrivateHost } from './address-guard.ts';
export { createOutbound } from './client.ts';
export { OutboundFailure } from './failure.ts';
export type { Network } from './network.ts';

declare module '../operation/context.ts' {
  interface Services {
    outbound: Outbound;
  }
}
