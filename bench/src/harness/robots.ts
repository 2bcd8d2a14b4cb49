// Many robots that do as little as the protocol allows, so that the server is what gets measured.
// Each line on standard input is an order, and is answered with a line.

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { batteryOf } from './fleet.ts';

const [url = '', tokenPrefix = '', count = ''] = process.argv.slice(2);

interface Robot {
  socket: WebSocket;
  sample(): void;
  /** Resolves once the server has read all that was sent before. */
  caughtUp(): Promise<unknown>;
}

async function connect(index: number): Promise<Robot> {
  const socket = new WebSocket(url, { generateMask: (mask) => mask.fill(1) });
  const send = (frame: object): void => socket.send(JSON.stringify(frame));
  const robot: Robot = {
    socket,
    sample: () =>
      socket.send(`{"type":"datapoint","slug":"battery","value":${batteryOf(index)},"timestamp_ms":${Date.now()}}`),
    caughtUp() {
      socket.ping();
      return once(socket, 'pong');
    },
  };

  const configured = Promise.withResolvers<void>();
  socket.on('error', configured.reject);
  socket.on('close', (code) => configured.reject(new Error(`A robot was closed with ${code}.`)));
  socket.on('message', (data: Buffer) => {
    // The platform's own frames need no checking here.
    const { type, ts_ms, version, job_id, slug } = JSON.parse(data.toString()) as Record<string, unknown>;
    if (type === 'ping') send({ type: 'pong', ts_ms });
    if (type === 'invoke')
      send({
        type: 'job_update',
        job_id,
        slug,
        state: 'succeeded',
        origin: 'fleetless',
        result: { success: true },
        timestamp_ms: Date.now(),
      });
    if (type === 'config') {
      send({ type: 'config_applied', version, ok: true, errors: [] });
      configured.resolve();
    }
  });
  socket.on('open', () =>
    send({ type: 'hello', protocol_version: 5, token: tokenPrefix + index, bridge_version: 'bench', active_jobs: [] }),
  );

  await configured.promise;
  robot.sample();
  await robot.caughtUp();
  return robot;
}

const connectAll = (): Promise<Robot[]> =>
  Promise.all(Array.from({ length: Number(count) }, (_, index) => connect(index)));

let robots = await connectAll();

const orders: Record<string, (seconds: number) => Promise<number>> = {
  /** Sends samples as fast as the server reads them, and gives how many. */
  async flood(seconds) {
    const end = performance.now() + seconds * 1000;
    let sent = 0;
    await Promise.all(
      robots.map(async (robot) => {
        while (performance.now() < end) {
          for (let burst = 0; burst < 10; burst++, sent++) robot.sample();
          await robot.caughtUp();
        }
      }),
    );
    return sent;
  },

  /** Writes samples as fast as the socket takes them, whether or not the server keeps up. */
  async blast(seconds) {
    const end = performance.now() + seconds * 1000;
    while (performance.now() < end) {
      for (const robot of robots) {
        for (let burst = 0; burst < 500 && robot.socket.bufferedAmount === 0; burst++) robot.sample();
      }
      await sleep(5);
    }
    return seconds;
  },

  /** A sample a second from each, spread over the second. Gives how many are still connected. */
  async steady(seconds) {
    const start = performance.now();
    for (let slice = 0; slice < seconds * 20; slice++) {
      for (const robot of robots.filter((_, index) => index % 20 === slice % 20)) robot.sample();
      await sleep(Math.max(1, start + (slice + 1) * 50 - performance.now()));
    }
    return robots.filter(({ socket }) => socket.readyState === WebSocket.OPEN).length;
  },

  /** Drops every link, and gives the milliseconds until all are back. */
  async reconnect() {
    for (const { socket } of robots) socket.terminate();
    const start = performance.now();
    robots = await connectAll();
    return performance.now() - start;
  },
};

console.log('ready');
for await (const line of createInterface({ input: process.stdin })) {
  const [order = '', seconds] = line.split(' ');
  console.log(await orders[order]?.(Number(seconds)));
}
process.exit();
