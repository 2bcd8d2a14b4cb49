import type { ApprovalLevel } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { type ApprovalChannel, insertInto, lockName } from '@fleetless/db';
import { recordEvents } from '../audit/index.ts';
import type { Plan, TxContext } from '../operation/index.ts';
import { digestOf, MINUTE_MS, newId, newSecret } from '../runtime/index.ts';
import type { Proposed } from './outcomes.ts';

const MAX_OPEN_PROPOSALS = 25;

/** A write as it would run now. */
export interface Rehearsal {
  /** The tool's name. */
  action: string;
  argumentsDigest: string;
  /** The arguments as the audit records keep them. */
  logged: Record<string, unknown>;
  plan: Plan<unknown>;
  level: ApprovalLevel;
  checks: string[];
}

export function stateDigestOf({ basis, preview }: Plan<unknown>): string {
  return digestOf([basis, preview]);
}

interface Made {
  proposal: Proposed;
  token: string;
}

/** Stores the rehearsal, bound to this person and connection, and gives the token that confirms it. */
export async function propose(
  context: TxContext,
  rehearsal: Rehearsal,
  { canElicit }: { canElicit: boolean },
): Promise<Made> {
  const { connection, actor } = context.caller;
  if (!connection || !actor.id) throw new Error('Only a person on a connection can propose.');
  const binding = { connection_id: connection.id, user_id: actor.id };
  // The count is sent first, and its refusal undoes the rest.
  const [, made] = await Promise.all([
    checkOpenProposals(context, actor.id),
    Promise.try(() => store(context, rehearsal, binding, canElicit)),
  ]);
  return made;
}

function store(
  context: TxContext,
  { action, argumentsDigest, logged, plan, level, checks }: Rehearsal,
  binding: Pick<Proposed, 'connection_id' | 'user_id'>,
  canElicit: boolean,
): Made {
  const { db, clock } = context;
  const now = clock.now();
  const { secret, hash } = newSecret('mcp_cf_');
  const { summary, danger = null, warnings = [] } = plan;
  const inChat: ApprovalChannel = canElicit ? 'elicitation' : 'token';
  const proposal = {
    id: newId(),
    ...binding,
    token_hash: hash,
    action,
    arguments_digest: argumentsDigest,
    state_digest: stateDigestOf(plan),
    approval: level,
    channel: level === 'browser' ? 'page' : inChat,
    summary,
    danger,
    warnings,
    checks,
    created_at: new Date(now),
    expires_at: new Date(now + (level === 'browser' ? 15 : 5) * MINUTE_MS),
  } as const;
  const { preview = null, memo = null } = plan;
  db.send(insertInto('proposals', [{ ...proposal, preview: JSON.stringify(preview), memo: JSON.stringify(memo) }]));
  recordEvents(context, {
    action: 'proposal.create',
    target: plan.target,
    details: {
      tool: action,
      summary: plan.loggedSummary ?? summary,
      arguments: logged,
      approval: level,
      checks,
      danger,
      warnings,
    },
    proposalId: proposal.id,
  });
  return { proposal: { ...proposal, preview }, token: secret };
}

async function checkOpenProposals({ db, clock }: TxContext, userId: string): Promise<void> {
  const [, open] = await Promise.all([
    lockName(db, `proposals of ${userId}`),
    db.query<{ expires_at: Date }>`
    SELECT expires_at FROM proposals
    WHERE user_id = ${userId}::uuid AND state IN ('pending', 'approved') AND expires_at > ${new Date(clock.now())}
    ORDER BY expires_at`,
  ]);
  if (open[0] && open.length >= MAX_OPEN_PROPOSALS) {
    throw new Refusal(
      'rate_limited',
      `You have ${MAX_OPEN_PROPOSALS} open proposals, which is the limit. Confirm or decline some, or wait until they expire.`,
      { limit: MAX_OPEN_PROPOSALS, retry_after_ms: open[0].expires_at.getTime() - clock.now() },
    );
  }
}
