import { Refusal } from '@fleetless/contracts/errors';
import { COLUMNS, Prisma, type Proposal } from '@fleetless/db';
import { highestLevel } from '../access/index.ts';
import type { AuditEntry } from '../audit/index.ts';
import type { TxContext } from '../operation/index.ts';
import { hashSecret } from '../runtime/index.ts';
import { type Rehearsal, stateDigestOf } from './propose.ts';
import { rejected } from './rejection.ts';

/** The second call. */
export interface Confirmation {
  token: string;
  acknowledged: boolean;
  /** What the person did with an elicitation, when the token came back as its request state. */
  answer?: 'yes' | 'no' | 'none' | undefined;
}

/** Finds the token's proposal and locks it, so that of many confirmations at once, one acts and the rest see that. */
export async function lockProposal({ db, caller }: TxContext, token: string): Promise<Proposal> {
  const [proposal] = await db.query<Proposal>`
    SELECT ${COLUMNS.proposals} FROM proposals WHERE token_hash = ${hashSecret(token)} FOR UPDATE`;
  if (!proposal || proposal.connection_id !== caller.connection?.id) throw rejected('invalid');
  return proposal;
}

export function checkOpen({ clock }: TxContext, { state, expires_at }: Proposal): void {
  if (state === 'declined' || state === 'revoked') throw rejected('declined');
  if (state === 'executed' || expires_at.getTime() <= clock.now()) throw rejected('expired');
}

/** How the person said yes, or undefined if they have not. */
export function consentTo({ state, channel }: Proposal, { answer }: Confirmation): Proposal['channel'] | undefined {
  if (state === 'approved') return 'page';
  if (channel === 'token' && answer === undefined) return 'token';
  return channel === 'elicitation' && answer === 'yes' ? 'elicitation' : undefined;
}

/** The person approved one thing; it runs only if planning again arrives at the same. */
export function checkUnchanged(
  proposal: Proposal,
  { plan, level }: Rehearsal,
  { acknowledged, answer }: Confirmation,
): void {
  const again = 'Nothing ran. Call again without a token to get a new proposal.';
  if (stateDigestOf(plan) !== proposal.state_digest) {
    throw new Refusal('conflict', `What this acts on has changed since it was proposed. ${again}`);
  }
  if (highestLevel(level, proposal.approval) !== proposal.approval) {
    throw new Refusal('conflict', `This now needs approval at the level "${level}". ${again}`);
  }
  const warnings = plan.warnings?.filter((warning) => !proposal.warnings.includes(warning)) ?? [];
  if (warnings.length > 0) throw new Refusal('conflict', `There is a new warning. ${again}`, { warnings });

  // An elicitation shows the warnings to the person itself.
  if (proposal.warnings.length > 0 && !acknowledged && answer === undefined) {
    throw new Refusal(
      'warnings_not_acknowledged',
      'The proposal has warnings. Once the person has seen them, repeat this call with acknowledge_warnings: true.',
      { warnings: proposal.warnings },
    );
  }
}

/** Marks the proposal as used, and gives the event that says who approved it, how and when. */
export function spend(
  { db, clock, caller }: TxContext,
  proposal: Proposal,
  { plan, checks }: Rehearsal,
  via: Proposal['channel'],
): AuditEntry {
  const decided_at = proposal.decided_at ?? new Date(clock.now());
  db.send(Prisma.sql`UPDATE proposals SET state = 'executed', decided_at = ${decided_at} WHERE id = ${proposal.id}`);
  return {
    action: 'proposal.confirm',
    target: plan.target,
    details: {
      tool: proposal.action,
      via,
      approved_by: caller.actor.name,
      approved_at: decided_at.toISOString(),
      checks,
    },
    proposalId: proposal.id,
  };
}
