import { deleteOrg } from './delete.ts';
import { getOrg, updateOrg } from './settings.ts';
import { getUsage } from './usage.ts';

export { createOrg } from './create.ts';
export { deleteOrg } from './delete.ts';
export { checkQuota } from './quota.ts';
export { setQuotas } from './set-quotas.ts';
export { getUsage } from './usage.ts';

export const orgOperations = [getOrg, updateOrg, deleteOrg, getUsage] as const;
