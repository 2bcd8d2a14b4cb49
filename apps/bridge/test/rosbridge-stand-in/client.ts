import type { WebSocket } from 'ws';
import { populate, shortName } from './definitions.ts';
import { type Graph, rosapiServices, type StandInGoal, type Values } from './graph.ts';
import { cborFrame, forJson, fragments, readJson, writeJson } from './wire.ts';

export interface Server {
  graph: Graph;
  fragmentSize: number;
  /** Every frame that came in. */
  frames: Values[];
  /** What rosbridge would have written to its own log, and told no client. */
  errors: string[];
}

export interface Client {
  socket: WebSocket;
  deliver(topic: string, message: unknown): void;
}

const NEVER = new Promise<never>(() => {});

/** One socket's worth of the rosbridge protocol. */
export function serveClient({ graph, fragmentSize, frames, errors }: Server, socket: WebSocket): Client {
  const subscriptions = new Map<string, { compression?: string; deaf: boolean }>();
  const goals = new Map<string, StandInGoal>();
  let queue = Promise.resolve();
  let sent = 0;

  const send = (frame: Values) =>
    fragments(writeJson(frame), fragmentSize, sent++).forEach((text) => socket.send(text));
  const topicFor = (name: string, type: string) => {
    const topic = graph.topics.get(name) ?? { type, publishers: [], subscribers: [], received: [] };
    if (shortName(topic.type) !== shortName(type)) throw new Error(`${name} is already established as ${topic.type}`);
    graph.topics.set(name, topic);
    return topic;
  };

  function deliver(name: string, message: unknown): void {
    const subscription = subscriptions.get(name);
    const { type } = graph.topics.get(name)!;
    if (!subscription || subscription.deaf) return;
    if (subscription.compression === 'cbor') socket.send(cborFrame(name, type, message));
    else send({ op: 'publish', topic: name, msg: forJson(type, message) });
  }

  async function answer(service: string, args: Values): Promise<unknown> {
    const rosapi = rosapiServices(graph)[service.replace(/^\/?rosapi\//, '')];
    if (rosapi) {
      const values = rosapi(args);
      return graph.rosapiKilledBy ? NEVER : values;
    }
    if (service.endsWith('/_action/cancel_goal')) {
      const running = graph.goals.filter((goal) => service.startsWith(`${goal.action}/`) && !goal.cancelled);
      running.forEach(cancel);
      return {
        return_code: 0,
        goals_canceling: running.map(() => ({ goal_id: { uuid: 'AAECAwQFBgcICQoLDA0ODw==' } })),
      };
    }
    const found = graph.services.get(service);
    if (!found) throw new Error(`Service ${service} does not exist`);
    const response = await found.answer(populate(`${found.type}_Request`, args) as Values);
    return forJson(`${found.type}_Response`, populate(`${found.type}_Response`, response));
  }

  function cancel(goal: StandInGoal): void {
    goal.cancelled = true;
    goal.end(5);
  }

  const operations: Record<string, (frame: Values) => void | Promise<void>> = {
    subscribe({ topic: name, type, compression }) {
      const topic = topicFor(name, type);
      // The QoS is fixed now, and does not suit a best-effort publisher that starts later.
      subscriptions.set(name, { compression, deaf: topic.publishers.length === 0 });
      if (topic.latched) deliver(name, topic.latched);
    },
    unsubscribe: ({ topic }) => void subscriptions.delete(topic),
    advertise: ({ topic, type }) => void topicFor(topic, type),
    unadvertise() {},
    publish({ topic: name, msg }) {
      const topic = graph.topics.get(name)!;
      topic.received.push(populate(topic.type, msg) as Values);
    },
    async call_service({ id, service, args = {} }) {
      const reply = (result: boolean, values: unknown) => send({ op: 'service_response', id, service, result, values });
      await answer(service, args).then(
        (values) => reply(true, values),
        (error: Error) => reply(false, error.message),
      );
    },
    send_action_goal({ id, action, action_type: type, args }) {
      const { promise, resolve } = Promise.withResolvers<void>();
      const finish = (frame: Values) => {
        send({ op: 'action_result', id, action, ...frame });
        resolve();
      };
      const part = (suffix: string, values: Values) => forJson(type + suffix, populate(type + suffix, values));
      const goal: StandInGoal = {
        action,
        args: populate(`${type}_Goal`, args) as Values,
        cancelled: false,
        feedback: (values) => send({ op: 'action_feedback', id, action, values: part('_Feedback', values) }),
        end: (status, values = {}) => finish({ result: true, status, values: part('_Result', values) }),
        reject: () => finish({ result: false, status: 0, values: 'Action goal was rejected' }),
      };
      // The goal is the robot's now, and outlives this socket.
      graph.goals.push(goal);
      goals.set(id, goal);
      return promise;
    },
    cancel_action_goal({ id }) {
      const goal = goals.get(id);
      if (goal && !goal.cancelled) cancel(goal);
    },
  };

  async function handle(frame: Values): Promise<void> {
    // What is still queued when the socket closes is thrown away.
    if (socket.readyState !== socket.OPEN) return;
    const work = (async () => operations[frame.op]!(frame))().catch((error: Error) => void errors.push(error.message));
    if (!graph.threads) await work;
  }

  socket.on('message', (data: Buffer) => {
    const frame = readJson(data.toString());
    frames.push(frame);
    queue = queue.then(() => handle(frame));
  });
  return { socket, deliver };
}
