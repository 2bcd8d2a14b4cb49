export { beginHandOff, finishHandOff, handOffTicket } from './hand-off.ts';
export { brandOfClient, type Destination, routedDomain, wayIn } from './routing.ts';
