export type { CallRow } from './cross-tenant/call-log.ts';
export type { GateRow } from './cross-tenant/gate.ts';
export { type Database, openDatabase } from './database.ts';
export { databaseFailureOf } from './failures.ts';
export type * from './generated/client.ts';
export { Prisma } from './generated/client.ts';
export { asJson } from './json.ts';
export { lockName, lockOrg, type Tx } from './tenancy.ts';
