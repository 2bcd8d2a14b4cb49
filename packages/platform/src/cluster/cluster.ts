import { setTimeout as delay } from 'node:timers/promises';
import type { Runtime } from '../runtime/index.ts';
import { type Bus, connectBus } from './bus.ts';
import { NotDelivered } from './unavailable.ts';

/** Events for every replica, this one included. One that is cut off misses them, so they only ever hasten a look. */
export interface Topic<Event> {
  publish(event: Event): void;
  /** Gives the function that ends the subscription. */
  subscribe(listener: (event: Event) => void): () => void;
}

/**
 * The replicas of one installation. Within a process values are passed as they are, so do not change them; between
 * processes they are structured clones. A Refusal crosses intact.
 */
export interface Cluster {
  readonly self: number;
  /** Whether there can be other replicas at all. */
  readonly shared: boolean;
  /** The other replicas that live, according to the database. */
  peers(): Promise<number[]>;
  /** Gives a function that runs `handler` on one replica, at most once, for as long as it takes. */
  handle<In, Out>(
    name: string,
    handler: (input: In) => Out | Promise<Out>,
  ): (replica: number, input: In) => Promise<Out>;
  /** Gives a function that runs `handler` on every replica. It is `unavailable` rather than miss an answer. */
  gather<In, Out>(name: string, handler: (input: In) => Out | Promise<Out>): (input: In) => Promise<Out[]>;
  topic<Event>(name: string): Topic<Event>;
  close(): Promise<void>;
}

const PEER_RETRIES = 4;
const PEER_RETRY_MS = 100;

/** An operator's command is no replica: it holds no robots, and the servers notice its changes in the database. */
export async function openCluster(runtime: Runtime, role: 'server' | 'command'): Promise<Cluster> {
  const { settings, database, log } = runtime;
  if (role === 'command') return createCluster(runtime, 0, undefined, new AsyncDisposableStack());

  await using opening = new AsyncDisposableStack();
  const seat = await database.crossTenant.replicas.takeSeat(!settings.natsUrl, (error) =>
    log.warn({ err: error }, 'This server lost its seat among the replicas'),
  );
  if (!seat) {
    throw new Error(
      'Another Fleetless server is running on this database. Servers reach the robots that others hold through NATS, ' +
        'so stop the other one, or set NATS_URL on all of them.',
    );
  }
  opening.defer(() => seat.leave());
  const bus = settings.natsUrl ? await connectBus(runtime, settings.natsUrl, seat.replica) : undefined;
  opening.defer(() => bus?.close());
  return createCluster(runtime, seat.replica, bus, opening.move());
}

function createCluster(
  { database, log }: Runtime,
  self: number,
  bus: Bus | undefined,
  opened: AsyncDisposableStack,
): Cluster {
  const cluster: Cluster = {
    self,
    shared: bus !== undefined,
    peers: async () => (bus ? (await database.crossTenant.replicas.living()).filter((other) => other !== self) : []),

    handle(name, handler) {
      const remote = bus?.handle(name, handler);
      return async (replica, input) => {
        if (replica === self) return handler(input);
        if (!remote) throw new NotDelivered();
        return remote(replica, input);
      };
    },

    gather<In, Out>(name: string, handler: (input: In) => Out | Promise<Out>) {
      const ask = cluster.handle(name, handler);
      // A replica has its seat a moment before it listens, and a moment after. A rolling upgrade must fail no call.
      async function answersOf(replica: number, input: In, retries = PEER_RETRIES): Promise<Out[]> {
        try {
          return [await ask(replica, input)];
        } catch (error) {
          if (!(error instanceof NotDelivered) || replica === self || retries === 0) throw error;
          await delay(PEER_RETRY_MS);
          return (await cluster.peers()).includes(replica) ? answersOf(replica, input, retries - 1) : [];
        }
      }
      return async (input: In) => {
        const replicas = [self, ...(await cluster.peers())];
        return (await Promise.all(replicas.map((replica) => answersOf(replica, input)))).flat();
      };
    },

    topic<Event>(name: string): Topic<Event> {
      const listeners = new Set<(event: Event) => void>();
      function deliver(event: Event): void {
        for (const listener of listeners) {
          try {
            listener(event);
          } catch (error) {
            log.error({ err: error, topic: name }, 'A listener failed');
          }
        }
      }
      const broadcast = bus?.topic(name, deliver);
      return {
        publish(event) {
          deliver(event);
          broadcast?.(event);
        },
        subscribe(listener) {
          listeners.add(listener);
          return () => void listeners.delete(listener);
        },
      };
    },

    close: () => opened.disposeAsync(),
  };
  return cluster;
}
