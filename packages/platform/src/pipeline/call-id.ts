import { randomBytes } from 'node:crypto';
import { v7 } from 'uuid';

// Drawing random bytes for every call would cost a twentieth of the call. These and a counter are as unique.
const random = randomBytes(16);
let seq = 0;

/** The id of a call-log row. Those of one millisecond sort in the order in which they were made. */
export function callIdAt(msecs: number): string {
  seq = (seq + 1) % 2 ** 31;
  return v7({ msecs, seq, random });
}
