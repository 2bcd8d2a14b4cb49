import type { RosGraph, TypeDefinition } from '@fleetless/contracts/frames';

export type Message = Record<string, unknown>;

/** A topic, service or action. The type is always in full, as in `sensor_msgs/msg/Range`. */
export interface Endpoint {
  name: string;
  type: string;
}

export interface Subscription {
  /** Whether the last message still stands: its publisher is there, and none can have been missed since. */
  isLive(): Promise<boolean>;
  close(): void;
}

export interface Outlet {
  /** Throws if `publish` would, or if the message would arrive late. */
  check(message: Message): void;
  /** Sends now or throws. Nothing is kept for later. */
  publish(message: Message): void;
  close(): void;
}

/** How a call or goal ended. `lost` means that it may have run, or may still be running. */
export interface Outcome {
  state: 'succeeded' | 'failed' | 'cancelled' | 'lost';
  result?: unknown;
  error?: { code: string; message: string };
}

export interface Goal {
  outcome: Promise<Outcome>;
  cancel(): void;
}

export interface Picture {
  /** An image file, or with `raw` its packed 8-bit pixels. */
  bytes: Uint8Array;
  raw?: { width: number; height: number; channels: 1 | 3 };
}

/** The robot, as the core sees it. */
export interface Driver {
  /** Calls `onChange` whenever `trouble` changes, or the robot's graph may have. */
  open(onChange: () => void): void;
  close(): Promise<void>;
  /** Why the robot cannot be reached just now, or null. */
  trouble(): string | null;
  hasActions(): boolean;

  /** Messages that come faster than `intervalMs` may be thinned out, but never the last one. */
  subscribe(topic: Endpoint, intervalMs: number, onMessage: (message: Message) => void): Subscription;
  advertise(topic: Endpoint): Outlet;
  /** Rejects only if nothing reached the robot, as does a goal's `outcome`. */
  call(service: Endpoint, request: Message, patienceMs: number): Promise<Outcome>;
  sendGoal(action: Endpoint, goal: Message, patienceMs: number, onFeedback: (feedback: Message) => void): Goal;
  /** Cancels every goal of an action, whoever started it, and gives the ids of those that are stopping. */
  cancelAll(action: Endpoint): Promise<string[]>;
  capture(topic: Endpoint): Promise<Picture>;

  /** With `only`, the graph may leave out what has none of those names. */
  graph(only?: string[]): Promise<RosGraph>;
  describe(type: string): Promise<TypeDefinition | undefined>;
  urdf(): Promise<string | undefined>;
  /** The only folders from which files may be read: ROS packages, or folders of them. */
  readonly packageFolders: string[];
}
