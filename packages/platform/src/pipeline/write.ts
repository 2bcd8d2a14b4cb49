import { Refusal } from '@fleetless/contracts/errors';
import { lockName, lockOrg } from '@fleetless/db';
import {
  awaitingApproval,
  type Confirmation,
  checkOpen,
  checkUnchanged,
  confirmationRequired,
  consentTo,
  declineByElicitation,
  findReceipt,
  keepReceipt,
  leaveToPage,
  lockProposal,
  propose,
  rejected,
  replay,
  spend,
  type WriteOutcome,
} from '../approvals/index.ts';
import type { Context, Write } from '../operation/index.ts';
import { digestOf, hashSecret } from '../runtime/index.ts';
import type { Call } from './call.ts';
import { compiled } from './compiled.ts';
import { type Applied, apply, rehearse, type WriteStep } from './steps.ts';

export function locksOrg({ access }: Write): boolean {
  return access === 'admin' || access === 'owner';
}

/** plan → approve → apply and audit, in one transaction; then whatever must wait for the commit. */
export async function write(
  context: Context,
  operation: Write,
  input: Record<string, unknown>,
  call: Call,
): Promise<WriteOutcome> {
  const argumentsDigest = digestOf([operation.tool ?? operation.route, input]);
  const done = await context.transaction(async (db) => {
    if (locksOrg(operation)) await lockOrg(db);
    const step: WriteStep = { context: { ...context, db }, operation, input, argumentsDigest, call };
    if (context.caller.door !== 'mcp') return writeDirectly(step);
    return call.confirmation && operation.approval !== 'never'
      ? confirm(step, call.confirmation)
      : proposeOrApply(step);
  });
  if (done instanceof Refusal) throw done;
  return 'status' in done ? done : finish(context, operation, done);
}

/** Off MCP, a person or their own code is calling, so nothing is proposed. */
async function writeDirectly(step: WriteStep): Promise<Applied | WriteOutcome> {
  const { context, operation, call } = step;
  const { connection } = context.caller;
  const key =
    connection && call.idempotencyKey !== undefined
      ? { connection_id: connection.id, key_hash: hashSecret(call.idempotencyKey) }
      : undefined;
  if (key) {
    await lockName(context.db, key.connection_id + key.key_hash);
    const receipt = await findReceipt(context, key);
    if (receipt?.arguments_digest === step.argumentsDigest) return replay(context, operation, receipt);
    if (receipt) throw new Refusal('conflict', 'This Idempotency-Key was used for another request. Send a new key.');
  }

  return apply(step, await rehearse(step, null), { key });
}

async function proposeOrApply(step: WriteStep): Promise<Applied | WriteOutcome> {
  const { context, call } = step;
  const rehearsal = await rehearse(step, null);
  if (rehearsal.level === 'none') return apply(step, rehearsal, {});

  const { proposal, token } = await propose(context, rehearsal, { canElicit: call.canElicit ?? false });
  call.proposalId = proposal.id;
  return confirmationRequired(proposal, token, context.settings);
}

/** A refusal that is returned, not thrown, is one whose record must be committed. */
async function confirm(step: WriteStep, confirmation: Confirmation): Promise<Applied | WriteOutcome | Refusal> {
  const { context, operation, call } = step;
  const proposal = await lockProposal(context, confirmation.token);
  call.proposalId = proposal.id;
  if (proposal.arguments_digest !== step.argumentsDigest) throw rejected('arguments_changed');

  const key = { connection_id: proposal.connection_id, key_hash: proposal.token_hash };
  const receipt = proposal.state === 'executed' && (await findReceipt(context, key));
  if (receipt) return replay(context, operation, receipt);
  checkOpen(context, proposal);

  if (confirmation.answer === 'no') {
    await declineByElicitation(context, proposal);
    return rejected('declined');
  }
  const via = consentTo(proposal, confirmation);
  if (!via) {
    await leaveToPage(context, proposal);
    return awaitingApproval(proposal, confirmation.token, context.settings);
  }

  const rehearsal = await rehearse(step, proposal);
  checkUnchanged(proposal, rehearsal, confirmation);
  const approval = spend(context, proposal, rehearsal, via);
  return apply(step, rehearsal, { key, approval, summary: proposal.summary });
}

async function finish(
  context: Context,
  operation: Write,
  { plan, applied, summary, receipt }: Applied,
): Promise<WriteOutcome> {
  const finished = plan.finish ? await plan.finish(context, applied) : applied;
  const result = compiled(operation.output).parse(finished);
  if (receipt && finished !== applied && !operation.replay) {
    await context.transaction(async (db) => keepReceipt({ ...context, db }, operation, receipt, result));
  }
  return { status: 'executed', action: operation.tool ?? operation.action, summary, result, replayed: false };
}
