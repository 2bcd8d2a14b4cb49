import type { TypeField } from '@fleetless/contracts/frames';
import type { Endpoint, Message, Outlet } from '../driver.ts';
import { explain, Problem } from '../problem.ts';
import { conform, inputOf } from '../ros/conform.ts';
import { refuseOtherType } from '../ros/listing.ts';
import { type Channel, keepOpen } from './channel.ts';
import { type Ros, wireType } from './rosapi.ts';
import type { Session } from './session.ts';

const FLUSH_MS = 1000;

interface Advertisement extends Endpoint {
  id: string;
  /** Set once the topic is advertised on the present socket, and its type is known. */
  shape?: TypeField;
  obstacle: string;
}

export interface Outlets {
  advertise(topic: Endpoint): Outlet;
  trouble(): string | null;
  ros(): Ros | undefined;
  /** Settles once each outlet has had a try at getting ready. */
  prepared(): Promise<void>;
  /** Waits until rosbridge has taken in all that was published. It discards what is still queued when a socket closes. */
  flush(): Promise<void>;
}

/** Publishing, on a socket that carries nothing else, so that nothing can hold up a failsafe. */
export function openOutlets(session: Session, onChange: () => void): Outlets {
  const { catalog, rosapi, retryMs, signal } = session;
  const advertisements = new Set<Advertisement>();
  let channel: Channel | undefined;
  let trouble: string | null = 'The bridge is still connecting to rosbridge.';
  let preparing: Promise<void> | undefined;
  let count = 0;

  async function prepare(advertisement: Advertisement, on: Channel): Promise<void> {
    const { id, name, type } = advertisement;
    refuseOtherType(await catalog.list('topics'), advertisement);
    if (!advertisements.has(advertisement)) return;
    // A latched command would be obeyed by a node that starts later.
    on.socket.send({ op: 'advertise', id, topic: name, type: wireType(on.ros, type), latch: false });

    const definition = await catalog.describe(type);
    if (!definition) {
      throw new Error(
        `The robot has not described ${type}. Its package must be installed, and it may have no bounded field.`,
      );
    }
    if (channel === on) advertisement.shape = inputOf(definition);
  }

  async function prepareAll(): Promise<void> {
    // Those that are added meanwhile are reached too.
    for (const advertisement of advertisements) {
      if (!channel || advertisement.shape) continue;
      await prepare(advertisement, channel).catch(
        (error: unknown) => (advertisement.obstacle = explain(error).message),
      );
    }
  }

  function prepared(): Promise<void> {
    preparing ??= Promise.resolve()
      .then(prepareAll)
      .finally(() => (preparing = undefined));
    return preparing;
  }

  function setChannel(next: Channel | undefined, reason: string | null): void {
    if (reason === trouble) return;
    [channel, trouble] = [next, reason];
    catalog.forget();
    for (const advertisement of advertisements) advertisement.shape = undefined;
    void prepared();
    onChange();
  }

  function frameFor({ name, shape, obstacle }: Advertisement, message: Message): Message {
    if (!shape) throw new Problem('robot_unreachable', trouble ?? obstacle);
    return { op: 'publish', topic: name, msg: conform(message, shape) };
  }

  const retry = setInterval(() => void prepared(), retryMs);
  signal.addEventListener('abort', () => clearInterval(retry));
  void keepOpen(session, { onUp: (up) => setChannel(up, null), onDown: (reason) => setChannel(undefined, reason) });

  return {
    prepared,
    trouble: () => trouble,
    ros: () => channel?.ros,
    async flush() {
      // A socket's frames are handled in order, so any answer will do.
      await channel?.socket.call(rosapi.path('get_ros_version'), {}, FLUSH_MS).catch(() => {});
    },
    advertise(topic) {
      const advertisement = { ...topic, id: `publisher:${++count}`, obstacle: `${topic.name} is not advertised yet.` };
      advertisements.add(advertisement);
      void prepared();

      return {
        check(message) {
          frameFor(advertisement, message);
          if (channel?.socket.isLagging()) throw new Problem('robot_unreachable', 'rosbridge is not keeping up.');
        },
        publish(message) {
          const frame = frameFor(advertisement, message);
          channel?.socket.send(frame);
        },
        close() {
          advertisements.delete(advertisement);
          if (channel?.socket.isOpen())
            channel.socket.send({ op: 'unadvertise', id: advertisement.id, topic: topic.name });
        },
      };
    },
  };
}
