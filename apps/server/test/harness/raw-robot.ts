import { once } from 'node:events';
import { vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Json } from './clients.ts';

interface Script {
  /** Replaces fields of the hello; null sends none. */
  hello?: object | null;
  pongs?: boolean;
}

/** A socket on /bridge that says hello, answers pings, and otherwise sends only what the test tells it to. */
export async function dialRaw(url: string, token: string, { hello = {}, pongs = true }: Script = {}) {
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/bridge`);
  const received: Json[] = [];
  const listeners = new Map<string, (frame: Json) => void>();
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  const send = (frame: object) => socket.send(JSON.stringify(frame));
  const frames = (type: string) => received.filter((frame) => frame.type === type);

  socket.on('message', (data: Buffer) => {
    const frame = JSON.parse(data.toString());
    received.push(frame);
    if (frame.type === 'ping' && pongs) send({ type: 'pong', ts_ms: frame.ts_ms });
    listeners.get(frame.type)?.(frame);
  });
  await once(socket, 'open');
  if (hello) send({ type: 'hello', protocol_version: 5, token, bridge_version: 'raw 1', active_jobs: [], ...hello });

  /** The server reads a socket in order, so once it answers a ping of ours it has handled all that came before. */
  async function settled() {
    socket.ping();
    await once(socket, 'pong');
  }

  const robot = {
    socket,
    /** Resolves with the close code. */
    closed,
    send,
    frames,
    settled,
    on: (type: string, listener: (frame: Json) => void) => void listeners.set(type, listener),
    /** The frame of that type with this index, once it has come. */
    frame: (type: string, index = 0): Promise<Json> =>
      vi.waitUntil(() => frames(type)[index], { timeout: 30_000, interval: 10 }),
    /** Confirms the configuration with this index. */
    async apply(index = 0, errors: object[] = []) {
      const { version } = await robot.frame('config', index);
      send({ type: 'config_applied', version, ok: errors.length === 0, errors });
      await settled();
    },
    async sample(slug: string, value: unknown, fields: object = {}) {
      send({ type: 'datapoint', slug, value, timestamp_ms: Date.now(), ...fields });
      await settled();
    },
    async hangUp() {
      socket.close();
      await closed;
    },
  };
  return robot;
}

/** The same, online and with its configuration applied. */
export async function rawRobot(url: string, token: string, script: Script = {}) {
  const robot = await dialRaw(url, token, script);
  await robot.apply();
  return robot;
}
