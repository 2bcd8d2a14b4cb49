import type { Tx } from '@fleetless/db';
import type { Runtime } from '../runtime/index.ts';
import type { Caller } from './caller.ts';

/** The long-lived parts of the platform. A feature adds its own by declaration merging, and platform.ts makes them. */
export interface Services extends Runtime {}

/** What an operation is given. */
export interface Context extends Services {
  caller: Caller;
  /** Opens a transaction bound to the caller's org. Never call it inside another, or wait for a robot within it. */
  transaction<T>(work: (db: Tx) => Promise<T>): Promise<T>;
}

export interface TxContext extends Omit<Context, 'transaction'> {
  db: Tx;
}

export interface PlanContext extends TxContext {
  /** Set when a proposal is being confirmed, with the `memo` of the plan that was proposed. */
  proposal: { id: string; memo: unknown } | null;
  /** Whether the request had an If-Match header, which then named the current state. */
  matched: boolean;
}
