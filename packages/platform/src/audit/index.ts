import { exportAudit } from './export.ts';
import { listAudit } from './list.ts';

export { type AuditEntry, type Author, recordEvents } from './record.ts';
export { redactArguments } from './redact.ts';
export { scheduleAuditRetention } from './retention.ts';

export const auditOperations = [listAudit, exportAudit] as const;
