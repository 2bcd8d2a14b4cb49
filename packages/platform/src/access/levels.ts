import { APPROVAL_LEVELS, type ApprovalLevel } from '@fleetless/contracts/config';

export function highestLevel(...levels: ApprovalLevel[]): ApprovalLevel {
  return APPROVAL_LEVELS.findLast((level) => levels.includes(level)) ?? 'none';
}
