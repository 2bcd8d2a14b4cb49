import type { ApprovalLevel } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { highestLevel } from '../access/index.ts';
import { keepReceipt, type ReceiptHead, type ReceiptKey, type Rehearsal } from '../approvals/index.ts';
import { type AuditEntry, recordEvents } from '../audit/index.ts';
import type { Caller, Plan, PlanContext, TxContext, Write } from '../operation/index.ts';
import type { Call } from './call.ts';
import { compiled } from './compiled.ts';
import { checkIfMatch, etagOf } from './etag.ts';

/** A write within its transaction. */
export interface WriteStep {
  context: TxContext;
  operation: Write;
  input: Record<string, unknown>;
  argumentsDigest: string;
  call: Call;
}

export interface Applied {
  plan: Plan<unknown>;
  applied: unknown;
  summary: string;
  receipt: ReceiptHead | undefined;
}

/** Checks all that the real write checks, and changes nothing. */
export async function rehearse(
  { context, operation, input, argumentsDigest, call }: WriteStep,
  proposal: PlanContext['proposal'],
): Promise<Rehearsal> {
  const etag = call.ifMatch === undefined ? undefined : await etagOf(context, operation, input);
  if (call.ifMatch !== undefined) checkIfMatch(call.ifMatch, etag);

  const plan = await operation.plan({ ...context, proposal, matched: etag !== undefined }, input);
  const level = levelOf(operation, plan, context.caller);
  if (level === 'browser') checkNotByScript(context);
  return {
    action: operation.tool ?? operation.action,
    argumentsDigest,
    logged: call.logged ?? {},
    plan,
    level,
    checks: ['gate', 'role', 'permission', 'arguments', ...(plan.checks ?? [])],
  };
}

function levelOf(operation: Write, plan: Plan<unknown>, { door, approvalFloor }: Caller): ApprovalLevel {
  if (operation.approval === 'never') return 'none';
  const own = plan.approval ?? operation.approval;
  if (door !== 'mcp') return own;
  // A warning must be acknowledged, and only a second call can do that.
  return highestLevel(own, approvalFloor, plan.warnings?.length ? 'chat' : 'none');
}

/** Over MCP, a key's write waits for the approval page. A script has no such step. */
function checkNotByScript({ caller, settings }: TxContext): void {
  if (caller.door === 'mcp' || caller.connection?.kind !== 'personal_key') return;
  throw new Refusal(
    'forbidden',
    `A key cannot do this: it needs you in the browser, at ${settings.publicUrl}/console.`,
  );
}

/** The change, its audit event and its receipt. */
export async function apply(
  { context, operation, input, call }: WriteStep,
  { plan, logged, argumentsDigest }: Rehearsal,
  { key, approval, summary = plan.summary }: { key?: ReceiptKey | undefined; approval?: AuditEntry; summary?: string },
): Promise<Applied> {
  const event: AuditEntry = {
    action: operation.action,
    target: plan.target,
    details: { summary: plan.loggedSummary ?? plan.summary, arguments: logged, ...plan.details },
    proposalId: plan.target.type === 'proposal' ? plan.target.id : approval?.proposalId,
  };
  // Events go first, since the change may be the deletion of the org that they belong to.
  if (approval) recordEvents(context, approval, event);
  else recordEvents(context, event);
  const applied = await plan.apply();

  const receipt = key && { ...key, arguments_digest: argumentsDigest, summary };
  // A stop gets its receipt once the robot has answered. Until then, a second try must ask the robot again.
  if (receipt && operation.approval !== 'never') {
    keepReceipt(context, operation, receipt, compiled(operation.output).parse(applied));
  }
  call.etag = await etagOf(context, operation, input);
  return { plan, applied, summary, receipt };
}
