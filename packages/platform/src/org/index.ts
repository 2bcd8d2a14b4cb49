export { createOrg } from './create.ts';
export { checkQuota } from './quota.ts';
