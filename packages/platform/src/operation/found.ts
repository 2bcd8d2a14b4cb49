import { Refusal } from '@fleetless/contracts/errors';

/** The row, or `not_found`. Another org's id and one that never existed get the same words. */
export function found<Row>(row: Row | null | undefined, noun: string): Row {
  if (row === null || row === undefined) {
    throw new Refusal('not_found', `There is no such ${noun}. List them to find the right id.`);
  }
  return row;
}
