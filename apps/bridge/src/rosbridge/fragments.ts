import { z } from 'zod';

const fragment = z.object({ id: z.unknown(), data: z.string(), num: z.int().min(0), total: z.number().min(1) });

/** What a piece costs beside its text, so that a flood of empty ones also reaches the limit. */
const PIECE_OVERHEAD = 64;

/** Gives a function that takes `fragment` frames, and returns a message's text when its last piece is in. */
export function reassembler(maxLength: number): (frame: unknown) => string | undefined {
  const pending = new Map<unknown, Map<number, string>>();
  let held = 0;

  return (frame) => {
    const { id, data, num, total } = fragment.parse(frame);
    // Some versions divide without rounding down.
    const count = Math.floor(total);
    held += data.length + PIECE_OVERHEAD;
    if (held > maxLength) {
      pending.clear();
      held = 0;
      throw new RangeError(`A fragmented message is longer than ${maxLength} bytes.`);
    }

    const pieces = pending.getOrInsert(id, new Map()).set(num, data);
    if (pieces.size < count) return undefined;

    pending.delete(id);
    const text = Array.from({ length: count }, (_, index) => pieces.get(index)).join('');
    held = pending.size === 0 ? 0 : held - text.length - count * PIECE_OVERHEAD;
    return text;
  };
}
