import { Refusal } from '@fleetless/contracts/errors';

const MESSAGE = 'Another server of this installation cannot be reached just now. Try again in a moment.';

/** The call is known not to have run, so it may be made elsewhere. */
export class NotDelivered extends Refusal {
  constructor() {
    super('unavailable', MESSAGE);
  }
}

/** The call may have run. */
export function noAnswer(): Refusal {
  return new Refusal('unavailable', MESSAGE);
}
