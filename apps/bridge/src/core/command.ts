import { type BridgeDocument, checkParameters, type Params, renderMessage } from '@fleetless/contracts/config/runtime';
import type { Message } from '../driver.ts';
import { Problem } from '../problem.ts';

type Command = BridgeDocument['services' | 'publishers'][string];

/** The platform has checked these parameters already. The robot does not take its word for it. */
export function commandMessage(document: Pick<BridgeDocument, 'messages'>, command: Command, given: Params): Message {
  const { params, violations } = checkParameters(command, given);
  if (violations.length > 0) {
    throw new Problem('validation_error', violations.map(({ field, message }) => `${field} ${message}`).join('; '));
  }
  return renderMessage(document, command, params);
}
