import type { Proposal } from '@fleetless/db';
import { recordEvents } from '../audit/index.ts';
import type { TxContext } from '../operation/index.ts';

/** The person's no, given in their AI tool. It is final. */
export async function declineByElicitation(context: TxContext, { id, action }: Proposal): Promise<void> {
  await context.db.proposal.updateMany({
    where: { id },
    data: { state: 'declined', decided_at: new Date(context.clock.now()) },
  });
  recordEvents(context, {
    action: 'proposal.decline',
    target: { type: 'proposal', id, name: action },
    details: { via: 'elicitation' },
    proposalId: id,
  });
}

/** A form that came back without a yes leaves the approval page as the only way on. */
export async function leaveToPage(context: TxContext, { id, action, channel }: Proposal): Promise<void> {
  if (channel === 'page') return;
  await context.db.proposal.updateMany({ where: { id }, data: { channel: 'page' } });
  recordEvents(context, {
    action: 'proposal.defer',
    target: { type: 'proposal', id, name: action },
    proposalId: id,
  });
}
