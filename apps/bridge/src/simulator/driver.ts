import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Driver, Endpoint, Message } from '../driver.ts';
import { Problem } from '../problem.ts';
import type { Model } from './model.ts';
import { describeSimulated } from './types.ts';

const MOVING_HZ = 10;
const COMMANDS_KEPT = 1000;

export interface SimulationOptions {
  /** Motion runs this many times as fast as the clock. */
  timeScale?: number;
  /** How often a robot at rest publishes its topics: once a second unless given. */
  rateHz?: number;
}

export interface ReceivedCommand {
  kind: 'service' | 'goal' | 'cancel' | 'publish';
  /** The ROS name, such as `/drive_to`. */
  name: string;
  message: Message;
}

export interface Simulation<State> extends Driver {
  readonly state: Readonly<State>;
  /** Changes the state, and publishes it at once. */
  set(changes: Partial<State>): void;
  /** The commands that reached the robot, failsafe messages too: the last thousand, oldest first. */
  readonly received: ReceivedCommand[];
  timeScale: number;
}

/** Runs a model as a robot. It outlives a bridge, so a new one can be started on it. */
export function drive<State extends object>(model: Model<State>, options: SimulationOptions): Simulation<State> {
  const { timeScale = 1, rateHz = 1 } = options;
  const listeners = new Set<() => void>();
  let timer: NodeJS.Timeout | undefined;
  let steppedAt = performance.now();

  /** Catches up with the clock, makes a change, and publishes. A robot at rest costs one timer a second. */
  function step<Result>(change: () => Result): Result {
    const now = performance.now();
    model.advance((now - steppedAt) / 1000, simulation.timeScale);
    steppedAt = now;
    const result = change();

    for (const listener of listeners) listener();
    if (timer) schedule();
    return result;
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => step(() => {}), 1000 / Math.max(rateHz, model.isMoving() ? MOVING_HZ : 0));
  }

  function obey<Result>(
    kind: ReceivedCommand['kind'],
    { name }: Endpoint,
    message: Message,
    act: () => Result,
  ): Result {
    if (simulation.received.push({ kind, name, message }) > COMMANDS_KEPT) simulation.received.shift();
    return step(act);
  }

  const simulation: Simulation<State> = {
    state: model.state,
    received: [],
    timeScale,
    set: (changes) => void step(() => Object.assign(model.state, changes)),

    open: schedule,
    async close() {
      clearTimeout(timer);
      timer = undefined;
    },
    trouble: () => null,
    hasActions: () => true,

    subscribe({ name, type }, _intervalMs, onMessage) {
      const topic = model.topics[name];
      const listener = (): void => {
        if (topic?.type === type && topic.read) onMessage(topic.read());
      };
      listeners.add(listener);
      listener();
      return { isLive: async () => true, close: () => listeners.delete(listener) };
    },
    advertise: (topic) => ({
      check: () => void find(model.topics, topic),
      publish(message) {
        const found = find(model.topics, topic);
        obey('publish', topic, message, () => found.write?.(message));
      },
      close() {},
    }),
    async call(service, request) {
      const found = find(model.services, service);
      return { state: 'succeeded', result: obey('service', service, request, () => found.answer(request)) };
    },
    sendGoal(action, message, _patienceMs, onFeedback) {
      const found = find(model.actions, action);
      const goal = obey('goal', action, message, () => found.start(message, onFeedback));
      return { outcome: goal.outcome, cancel: () => obey('cancel', action, {}, () => goal.cancel()) };
    },
    async cancelAll(action) {
      const found = find(model.actions, action);
      return obey('cancel', action, {}, () => found.cancel()) ? [randomUUID()] : [];
    },
    async capture(topic) {
      const picture = find(model.topics, topic).capture?.();
      if (!picture) throw new Problem('no_image', `${topic.name} carries no images.`);
      return picture;
    },

    graph: async () => ({
      topics: list(model.topics),
      services: list(model.services),
      actions: list(model.actions),
      captured_at_ms: Date.now(),
    }),
    describe: async (type) => describeSimulated(type),
    urdf: async () => model.description && readFileSync(model.description.urdfPath, 'utf8'),
    packageFolders: model.description ? [model.description.packageFolder] : [],
  };
  return simulation;
}

function find<Entry extends { type: string }>(entries: Record<string, Entry>, { name, type }: Endpoint): Entry {
  const entry = entries[name];
  if (entry?.type !== type) throw new Problem('not_listed', `The simulated robot has no ${name} of type ${type}.`);
  return entry;
}

function list(entries: Record<string, { type: string }>): { name: string; types: string[] }[] {
  return Object.entries(entries).map(([name, { type }]) => ({ name, types: [type] }));
}
