import { Refusal } from '@fleetless/contracts/errors';

const MESSAGES = {
  invalid: 'This confirmation is not valid on this connection. Call again without a token to get a new proposal.',
  expired: 'The proposal has expired. Call again without a token to get a new one, and ask the person again.',
  declined: 'The proposal was declined. Do not propose it again unless the person asks for it.',
  arguments_changed: 'The tool or its arguments differ from what was proposed. Repeat them exactly, or propose anew.',
};

export function rejected(reason: keyof typeof MESSAGES): Refusal {
  return new Refusal('confirmation_rejected', `${MESSAGES[reason]} Nothing ran.`, { reason });
}
