import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { type Client, type Server, serveClient } from './client.ts';
import { populate } from './definitions.ts';
import type { Graph, Topic, Values } from './graph.ts';

/**
 * A ROS 2 robot behind rosbridge, for where no ROS is installed. It uses the real message definitions and has the
 * real thing's faults: it is silent about bad messages, runs without threads unless asked, and its rosapi can be killed.
 */
export async function standInRosbridge({ distro = 'jazzy', threads = false, fragmentSize = Infinity } = {}) {
  const graph: Graph = { distro, threads, topics: new Map(), services: new Map(), actions: new Map(), goals: [] };
  const server: Server = { graph, fragmentSize, frames: [], errors: [] };
  const clients = new Set<Client>();
  let away = false;

  const sockets = new WebSocketServer({ host: '127.0.0.1', port: 0, verifyClient: () => !away });
  sockets.on('connection', (socket) => {
    const client = serveClient(server, socket);
    clients.add(client);
    socket.on('close', () => clients.delete(client));
  });
  await once(sockets, 'listening');

  function goAway(): void {
    away = true;
    for (const { socket } of clients) socket.terminate();
  }
  onTestFinished(() => {
    goAway();
    sockets.close();
  });

  function addTopic(name: string, type: string, ends: Partial<Topic>): Topic {
    const topic = { type, publishers: [], subscribers: [], received: [], ...ends };
    graph.topics.set(name, topic);
    return topic;
  }

  return {
    ...server,
    url: `ws://127.0.0.1:${(sockets.address() as AddressInfo).port}`,
    goAway,
    comeBack: () => void (away = false),
    /** Stops reading, as a rosbridge that hangs does. Gives the function that makes it go on. */
    freeze() {
      const frozen = [...clients].map(({ socket }) => socket);
      for (const socket of frozen) socket.pause();
      return () => frozen.forEach((socket) => socket.resume());
    },
    /** Starts a publisher, and gives its function. With `latched`, that message is sent to each new subscriber. */
    publisher(name: string, type: string, latched?: Values) {
      addTopic(name, type, { publishers: ['/robot'], latched: latched && populate(type, latched) });
      return (message: Values) => clients.forEach((client) => client.deliver(name, populate(type, message)));
    },
    /** Starts a subscriber, and gives the list of what it receives. */
    subscriber: (name: string, type: string) => addTopic(name, type, { subscribers: ['/robot'] }).received,
    service(name: string, type: string, answer: (request: Values) => Values | Promise<Values>) {
      graph.services.set(name, { type, answer });
    },
    /** Starts an action server, and gives the list of its goals. Each runs until the test ends it, or is cancelled. */
    action(name: string, type: string) {
      graph.actions.set(name, type);
      return graph.goals;
    },
  };
}
