import type { Message } from '../driver.ts';

/** Reads progress from one goal's feedback: its own `progress`, or how far Nav2's `distance_remaining` has shrunk. */
export function progressReader(): (feedback: Message) => number | null {
  let farthest = 0;

  return ({ progress, distance_remaining: remaining }) => {
    if (typeof progress === 'number' && progress >= 0 && progress <= 1) return progress;
    if (typeof remaining !== 'number' || remaining < 0) return null;
    farthest = Math.max(farthest, remaining);
    return farthest > 0 ? 1 - remaining / farthest : null;
  };
}
