import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import {
  type BridgeFrame,
  encodeFrame,
  type PlatformFrame,
  parseBridgeFrame,
  parseSnapshot,
  type Snapshot,
  UPLOAD_HEADERS,
} from '@fleetless/contracts/frames';
import { expect, onTestFinished } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import { type BridgeOptions, startBridge } from '../src/index.ts';

export const TOKEN = 'frt_test';

/** Polls patiently: the machine may be busy. */
export function eventually<T>(read: () => T) {
  return expect.poll(read, { timeout: 20_000, interval: 10 });
}

/** The platform's end of the link, reduced to a recorder. What the real one does is tested with the server. */
export async function standInPlatform(doc: Record<string, unknown>) {
  const frames: BridgeFrame[] = [];
  const snapshots: Snapshot[] = [];
  const uploads: { name: string; kind: unknown; mime: unknown; body: Buffer }[] = [];
  const uploadRefusals: { status: number; body: object }[] = [];
  let config = { type: 'config' as const, version: 1, doc: { fleetless: 1, ...doc } };
  let socket: WebSocket | undefined;

  const http = createServer(async (request, response) => {
    const body = await buffer(request);
    const refusal = uploadRefusals.shift();
    const name = decodeURIComponent(String(request.headers[UPLOAD_HEADERS.name]));
    if (!refusal)
      uploads.push({ name, kind: request.headers[UPLOAD_HEADERS.kind], mime: request.headers['content-type'], body });
    response.writeHead(refusal?.status ?? 201).end(JSON.stringify(refusal?.body ?? {}));
  });
  const sockets = new WebSocketServer({ server: http }).on('connection', (client) => {
    client.on('message', (data: Buffer, binary) => {
      if (binary) return void snapshots.push(parseSnapshot(data));
      const frame = parseBridgeFrame(data.toString());
      if (frame) frames.push(frame);
      if (frame?.type !== 'hello') return;
      if (frame.token !== TOKEN) {
        return client.send(encodeFrame({ type: 'hello_error', code: 'invalid_token', message: 'Unknown token.' }));
      }
      if (!frame.probe) socket = client;
      client.send(encodeFrame({ type: 'hello_ok', robot_id: 'robot' }));
      client.send(encodeFrame(config));
    });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const client of sockets.clients) client.terminate();
    http.close().closeAllConnections();
  });

  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const send = (frame: PlatformFrame) => socket?.send(encodeFrame(frame));
  const all = <Type extends BridgeFrame['type']>(type: Type) =>
    frames.filter((frame): frame is BridgeFrame<Type> => frame.type === type);
  let pings = 0;

  async function answer<Type extends 'cancel_result' | 'job_status' | 'introspect' | 'type_definitions'>(
    type: Type,
    request: (request_id: string) => PlatformFrame,
  ) {
    const id = randomUUID();
    const find = () => all(type).find((frame) => 'request_id' in frame && frame.request_id === id);
    send(request(id));
    await eventually(find).toBeDefined();
    return find()!;
  }

  return {
    url,
    all,
    send,
    answer,
    snapshots,
    uploads,
    uploadRefusals,
    socket: () => socket!,
    values: (slug: string) =>
      all('datapoint').flatMap((frame) => (frame.slug === slug && !frame.backfill ? [frame.value] : [])),
    job: (id: string) => all('job_update').findLast((frame) => frame.job_id === id),
    invoke(slug: string, params = {}, { job_id = randomUUID(), patience_ms = 15_000 } = {}) {
      send({ type: 'invoke', job_id, slug, params, patience_ms });
      return job_id;
    },
    cancel: (slug: string, job_id: string | null) =>
      answer('cancel_result', (request_id) => ({ type: 'cancel', request_id, slug, job_id })),
    configure(next: Record<string, unknown>) {
      config = { ...config, version: config.version + 1, doc: { fleetless: 1, ...next } };
      send(config);
    },
    /** Settles once the bridge has handled all that was sent before. */
    async roundTrip() {
      const ts_ms = ++pings;
      send({ type: 'ping', ts_ms, latency_ms: null, lag_ms: null });
      await eventually(() => all('pong').at(-1)?.ts_ms).toBe(ts_ms);
    },
    async sync(meshes: string[]) {
      const sync_id = randomUUID();
      const end = () => all('asset_progress').find((frame) => frame.sync_id === sync_id && frame.state !== 'running');
      send({ type: 'asset_request', sync_id, upload_url: `${url}/uploads`, token: 'upload', meshes });
      await eventually(end).toBeDefined();
      return end()!;
    },
  };
}

/** A bridge in this process, linked to a stand-in platform that publishes `doc`. */
export async function linked(driver: BridgeOptions['driver'], doc: Record<string, unknown>) {
  const platform = await standInPlatform(doc);
  const bridge = startBridge({ url: platform.url, token: TOKEN, driver, backoffMs: { min: 5, max: 20 } });
  onTestFinished(() => bridge.stop());
  await bridge.ready;
  await platform.roundTrip();
  return { platform, bridge };
}
