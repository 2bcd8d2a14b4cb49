import type { ApprovalLevel } from '@fleetless/contracts/config';
import type { Context } from './context.ts';

/** What a write acts on, as the audit event names it. */
export interface Target {
  type: string;
  id: string;
  name: string;
}

/** A write that has been checked and has changed nothing yet. A proposal is a plan that is not applied. */
export interface Plan<Output> {
  /** One sentence for the person who approves. Put names through `quoted`. */
  summary: string;
  /** What the audit records keep in its place, when it may hold personal data. */
  loggedSummary?: string;
  danger?: string | null | undefined;
  /** For something new, choose its id here with `newId`. */
  target: Target;
  /**
   * What the plan rests on, usually the target's row; null for something new. If this or the preview differs at the
   * confirmation, the answer is `conflict`.
   */
  basis: unknown;
  /** Takes the place of the definition's level for this call. */
  approval?: ApprovalLevel | undefined;
  warnings?: string[];
  /** JSON that shows what would change. */
  preview?: unknown;
  /** The checks that passed, beyond those of the pipeline. */
  checks?: string[];
  /** JSON that comes back as `context.proposal.memo`. */
  memo?: unknown;
  /** For the audit event, beside the summary and the redacted arguments. */
  details?: Record<string, unknown>;
  /** Makes the change, in the transaction that made the plan and holds the audit event. */
  apply(): Promise<Output>;
  /** Runs after the commit, with no transaction open: the place to reach a robot, a mail server or a provider. */
  finish?(context: Context, applied: Output): Promise<Output>;
}
