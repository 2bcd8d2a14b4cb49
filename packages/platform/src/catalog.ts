import { accountOperations } from './accounts/index.ts';
import { approvalOperations } from './approvals/index.ts';
import { appOperations } from './apps/index.ts';
import { assetOperations, assetReads } from './assets/index.ts';
import { auditOperations } from './audit/index.ts';
import { takeSnapshot } from './cameras/index.ts';
import { commandOperations } from './commands/index.ts';
import { configOperations } from './config/index.ts';
import { federationOperations } from './federation/index.ts';
import { identityOperations } from './identity/index.ts';
import { getJob, listJobs, listOrgJobs } from './jobs/index.ts';
import { orgOperations } from './org/index.ts';
import { robotOperations } from './robots/index.ts';
import { listAlerts, telemetryOperations } from './telemetry/index.ts';

/** Every operation. The tools, the routes, OpenAPI, the reference and the console's types are all derived from this. */
export const operations = [
  // One line for each feature. Tools are listed in this order, the robot tools first.
  ...telemetryOperations,
  getJob,
  listJobs,
  takeSnapshot,
  ...assetReads,
  ...commandOperations,
  ...orgOperations,
  listOrgJobs,
  listAlerts,
  ...auditOperations,
  ...approvalOperations,
  ...robotOperations,
  ...configOperations,
  ...assetOperations,
  ...identityOperations,
  ...federationOperations,
  ...appOperations,
  ...accountOperations,
] as const;
