import { isRecord } from '@fleetless/contracts/config/runtime';
import type { Driver, Message } from '../driver.ts';
import { CBOR_TYPES } from './cbor.ts';
import { type Channel, keepOpen } from './channel.ts';
import { wireType } from './rosapi.ts';
import type { Session } from './session.ts';
import type { RosFrame } from './socket.ts';

const RETRIES_PER_RESUBSCRIBE = 5;

interface Listener {
  type: string;
  intervalMs: number;
  onMessage(message: Message): void;
}

interface Topic {
  listeners: Set<Listener>;
  /** Whether anything has come on the present socket. */
  heard: boolean;
}

/** Every datapoint's topic on one socket, with one subscription a topic. */
export function openTopics(session: Session): Driver['subscribe'] {
  const { rosapi, retryMs, signal } = session;
  const topics = new Map<string, Topic>();
  let live: Channel | undefined;

  function resubscribe(name: string): void {
    if (!live?.socket.isOpen()) return;
    const id = `datapoint:${name}`;
    live.socket.send({ op: 'unsubscribe', id, topic: name });

    const listeners = [...(topics.get(name)?.listeners ?? [])];
    if (!listeners[0]) return;
    const { type } = listeners[0];
    const throttle_rate = Math.floor(Math.min(...listeners.map(({ intervalMs }) => intervalMs)));
    live.socket.send({
      op: 'subscribe',
      id,
      topic: name,
      type: wireType(live.ros, type),
      throttle_rate,
      // Without a queue, rosbridge's throttle drops the last change.
      queue_length: throttle_rate > 0 ? 1 : 0,
      compression: CBOR_TYPES.has(type) ? 'cbor' : 'none',
    });
  }

  function onFrame({ op, topic: name, msg }: RosFrame): void {
    const topic = op === 'publish' && typeof name === 'string' ? topics.get(name) : undefined;
    if (!topic || !isRecord(msg)) return;
    topic.heard = true;
    for (const listener of topic.listeners) listener.onMessage(msg);
  }

  // rosbridge picks its QoS from the publishers that it sees, and misses one that starts later with another. A topic
  // that has been heard is left alone, because a change could fall between two subscriptions.
  function resubscribeSilent(): void {
    for (const [name, { heard }] of topics) if (!heard) resubscribe(name);
  }
  const watch = setInterval(resubscribeSilent, RETRIES_PER_RESUBSCRIBE * retryMs);
  signal.addEventListener('abort', () => clearInterval(watch));

  void keepOpen(session, {
    onFrame,
    onUp(channel) {
      live = channel;
      resubscribeSilent();
    },
    onDown() {
      live = undefined;
      for (const topic of topics.values()) topic.heard = false;
    },
  });

  return ({ name, type }, intervalMs, onMessage) => {
    const listener = { type, intervalMs, onMessage };
    const topic = topics.getOrInsert(name, { listeners: new Set(), heard: false });
    topic.listeners.add(listener);
    // Anew even if the topic has listeners, so that this one gets a latched message too.
    resubscribe(name);

    return {
      async isLive() {
        const answer = await rosapi.ask('publishers', { topic: name }).catch(() => undefined);
        return topic.heard && answer !== undefined && answer.publishers.length > 0;
      },
      close() {
        topic.listeners.delete(listener);
        if (topic.listeners.size > 0) return;
        topics.delete(name);
        resubscribe(name);
      },
    };
  };
}
