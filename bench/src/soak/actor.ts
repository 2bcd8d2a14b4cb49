import type { Answer, Doors, Person } from './doors.ts';
import type { Org } from './org.ts';
import type { Setting } from './wire.ts';

const TRIES = 8;

/** Somebody who acts, with their own dice. */
export interface Actor extends Setting {
  person: Person;
  doors: Doors;
  org: Org;
  otherOrg: Org;
}

export type Deed = (actor: Actor) => Promise<unknown>;

/** Asks again while the answer is not known, as a client does. */
export async function insist({ dice }: Setting, ask: () => Promise<Answer>): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    const answer = await ask();
    if (answer.kind !== 'not_known' || tries === TRIES) return answer;
    await dice.pause(100 * tries);
  }
}
