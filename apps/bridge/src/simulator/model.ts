import type { Goal, Message, Picture } from '../driver.ts';

interface Topic {
  type: string;
  read?(): Message;
  write?(message: Message): void;
  capture?(): Promise<Picture>;
}

/** A simulated robot: its state, how that moves on, and its ROS graph by name. */
export interface Model<State> {
  state: State;
  /** `seconds` passed on the wall clock, and motion runs `timeScale` times as fast. */
  advance(seconds: number, timeScale: number): void;
  isMoving(): boolean;
  topics: Record<string, Topic>;
  services: Record<string, { type: string; answer(request: Message): Message }>;
  actions: Record<
    string,
    { type: string; start(goal: Message, onFeedback: (feedback: Message) => void): Goal; cancel(): boolean }
  >;
  description?: { urdfPath: string; packageFolder: string };
}

export function round(value: number, decimals: number): number {
  // Adding zero turns -0 into 0.
  return Number(value.toFixed(decimals)) + 0;
}
