import type { ApprovalLevel } from '@fleetless/contracts/config';
import type { Proposal } from '@fleetless/db';
import type { PlatformSettings } from '../runtime/index.ts';

export interface Executed<Output = unknown> {
  status: 'executed';
  action: string;
  summary: string;
  result: Output;
  replayed: boolean;
}

export interface ConfirmationRequired {
  status: 'confirmation_required';
  action: string;
  approval: ApprovalLevel;
  summary: string;
  danger: string | null;
  warnings: string[];
  preview: unknown;
  checks: { name: string; passed: true }[];
  confirmation_token: string;
  approval_url: string;
  expires_at: string;
  instruction: string;
}

export interface AwaitingApproval {
  status: 'awaiting_approval';
  action: string;
  summary: string;
  confirmation_token: string;
  approval_url: string;
  expires_at: string;
  instruction: string;
}

/** A proposal as it is made. */
export type Proposed = Omit<Proposal, 'org_id' | 'state' | 'preview' | 'memo' | 'decided_at'> & { preview: unknown };

export type WriteOutcome = Executed | ConfirmationRequired | AwaitingApproval;

export function approvalUrl({ publicUrl }: PlatformSettings, proposalId: string): string {
  return `${publicUrl}/approvals/${proposalId}`;
}

export function confirmationRequired(
  proposal: Proposed,
  token: string,
  settings: PlatformSettings,
): ConfirmationRequired {
  const { action, approval, summary, danger, warnings, preview } = proposal;
  return {
    status: 'confirmation_required',
    action,
    approval,
    summary,
    danger,
    warnings,
    preview,
    checks: proposal.checks.map((name) => ({ name, passed: true })),
    ...waysOn(proposal, token, settings),
  };
}

export function awaitingApproval(proposal: Proposed, token: string, settings: PlatformSettings): AwaitingApproval {
  return {
    status: 'awaiting_approval',
    action: proposal.action,
    summary: proposal.summary,
    ...waysOn(proposal, token, settings),
  };
}

function waysOn(
  { id, action, channel, warnings, expires_at }: Proposed,
  token: string,
  settings: PlatformSettings,
): Pick<AwaitingApproval, 'confirmation_token' | 'approval_url' | 'expires_at' | 'instruction'> {
  const ask =
    channel === 'token'
      ? 'Quote this proposal to the person, with its danger and warnings, and wait for their answer. Only if they say yes,'
      : 'Quote this proposal to the person and give them approval_url; only they can approve it there. Once they have,';
  const acknowledge = warnings.length > 0 ? ' and acknowledge_warnings: true' : '';
  return {
    confirmation_token: token,
    approval_url: approvalUrl(settings, id),
    expires_at: expires_at.toISOString(),
    instruction: `Waiting for approval. ${ask} call ${action} again with the same arguments plus confirmation_token${acknowledge}. Nothing has run yet.`,
  };
}
