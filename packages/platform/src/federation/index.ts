import { deleteProvider, getProvider, verifyProvider } from './providers.ts';
import { putProvider } from './put.ts';

export { type ResolveTxt, resolveTxtByDns, verifyDomainAsOperator } from './domains.ts';
export { beginHandOff, finishHandOff, handOffTicket } from './hand-off.ts';
export { brandOfClient, type Destination, hasRoutedDomain, wayIn } from './routing.ts';

export const federationOperations = [getProvider, putProvider, verifyProvider, deleteProvider] as const;
