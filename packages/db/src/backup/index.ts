export { checkHistory } from '../migrate.ts';
export { type Dumped, dumpDatabase } from './dump.ts';
export { requireEmpty, restoreDump } from './restore.ts';
