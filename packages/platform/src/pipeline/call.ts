import type { Confirmation } from '../approvals/index.ts';

/** One call on its way through the pipeline: what its door received, and what the call log will want to know. */
export interface Call {
  input: unknown;
  /** Over MCP: the second step of a write. */
  confirmation?: Confirmation | undefined;
  /** Over MCP: the client can ask the person directly, with a form. */
  canElicit?: boolean;
  /** Over REST. */
  ifMatch?: string | undefined;
  idempotencyKey?: string | undefined;
  /** Over REST: answer a write with its plan, and change nothing. */
  dryRun?: boolean;
  /** It has met its rate limit already, before its bytes were taken. */
  counted?: boolean;

  /** Set by the pipeline, as it gets that far. */
  logged?: Record<string, unknown>;
  proposalId?: string;
  etag?: string;
}
