export { type AuditEntry, type Author, recordEvents } from './record.ts';
export { redactArguments } from './redact.ts';
