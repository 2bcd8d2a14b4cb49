import { invalid, Refusal } from '@fleetless/contracts/errors';
import { parseJson } from '@fleetless/contracts/frames';

/** A request's JSON, read as a robot's is, so that a 64-bit parameter is not rounded on the way in. */
export function readJson(text: string): unknown {
  try {
    // Windows tools put a byte-order mark in front of a file that they save.
    return parseJson(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal('too_large', `${error.message}. Send something flatter.`);
    throw invalid([{ field: 'body', rule: 'type', message: 'must be valid JSON' }]);
  }
}
