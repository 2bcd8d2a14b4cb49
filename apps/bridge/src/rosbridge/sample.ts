import { isRecord } from '@fleetless/contracts/config/runtime';
import type { Endpoint, Message } from '../driver.ts';
import { Problem } from '../problem.ts';
import { wireType } from './rosapi.ts';
import type { Session } from './session.ts';

const WAIT_MS = 5000;

/** One message of a topic, on a socket of its own: an image delays nothing else, and costs nothing between snapshots. */
export async function sampleTopic({ connect, rosapi }: Session, { name, type }: Endpoint): Promise<Message> {
  const ros = await rosapi.identify();
  const { promise, resolve, reject } = Promise.withResolvers<Message>();
  const socket = await connect(({ op, msg }) => op === 'publish' && isRecord(msg) && resolve(msg));
  socket.send({ op: 'subscribe', topic: name, type: wireType(ros, type), throttle_rate: WAIT_MS, queue_length: 1 });

  const deadline = setTimeout(socket.close, WAIT_MS);
  void socket.closed.then(() => reject(new Problem('no_message', `Nothing came on ${name}. Is its node running?`)));
  return promise.finally(() => {
    clearTimeout(deadline);
    socket.close();
  });
}
