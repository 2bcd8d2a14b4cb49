import { DAY_MS, HOUR_MS, type Runtime } from '../runtime/index.ts';
import { approveOwn, declineOwn, getOwnApproval, listApprovals, revokeApproval } from './operations.ts';

export { type Confirmation, checkOpen, checkUnchanged, consentTo, lockProposal, spend } from './confirm.ts';
export { approveOwn, declineOwn, getOwnApproval } from './operations.ts';
export {
  awaitingApproval,
  type ConfirmationRequired,
  confirmationRequired,
  type WriteOutcome,
} from './outcomes.ts';
export { propose, type Rehearsal } from './propose.ts';
export { findReceipt, keepReceipt, type ReceiptHead, type ReceiptKey, replay } from './receipts.ts';
export { rejected } from './rejection.ts';
export { declineByElicitation, leaveToPage } from './settle.ts';

export const approvalOperations = [listApprovals, revokeApproval, getOwnApproval, approveOwn, declineOwn] as const;

export function scheduleApprovalCleanup({ schedule, database, clock }: Runtime): void {
  schedule.every('approvals', HOUR_MS, () =>
    database.crossTenant.housekeeping.deleteApprovalsBefore(new Date(clock.now() - DAY_MS)),
  );
}
