import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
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
import type { Log } from '../src/core/log.ts';
import type { Driver } from '../src/driver.ts';
import { startBridge } from '../src/index.ts';
import { rosbridge } from '../src/rosbridge/driver.ts';

export const TOKEN = 'frt_test';

/** The platform's end of the link, reduced to a recorder. What the real one does is tested with the server. */
export async function standInPlatform(doc: Record<string, unknown>) {
  const frames: BridgeFrame[] = [];
  const snapshots: Snapshot[] = [];
  const uploads: { name: string; kind: unknown; mime: unknown; body: Buffer }[] = [];
  const uploadRefusals: { status: number; body: object }[] = [];
  let config = { type: 'config' as const, version: 1, doc: { fleetless: 1, ...doc } };
  let socket: WebSocket | undefined;

  async function takeUpload(request: IncomingMessage, response: ServerResponse) {
    const body = await buffer(request);
    const refusal = uploadRefusals.shift();
    const name = decodeURIComponent(String(request.headers[UPLOAD_HEADERS.name]));
    if (!refusal)
      uploads.push({ name, kind: request.headers[UPLOAD_HEADERS.kind], mime: request.headers['content-type'], body });
    response.writeHead(refusal?.status ?? 201).end(JSON.stringify(refusal?.body ?? {}));
  }

  const http = createServer((request, response) => void takeUpload(request, response));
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
    await expect.poll(find).toBeDefined();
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
      await expect.poll(() => all('pong').at(-1)?.ts_ms).toBe(ts_ms);
    },
    async sync(meshes: string[]) {
      const sync_id = randomUUID();
      const end = () => all('asset_progress').find((frame) => frame.sync_id === sync_id && frame.state !== 'running');
      send({ type: 'asset_request', sync_id, upload_url: `${url}/uploads`, token: 'upload', meshes });
      await expect.poll(end).toBeDefined();
      return end()!;
    },
  };
}

/** A bridge in this process, linked to a stand-in platform that publishes `doc`. */
export async function linked(driver: Driver, doc: Record<string, unknown>) {
  const platform = await standInPlatform(doc);
  const warnings: string[] = [];
  const log: Log = { info() {}, warn: (message) => warnings.push(message) };
  const bridge = startBridge({ url: platform.url, token: TOKEN, driver, log, backoffMs: { min: 5, max: 20 } });
  onTestFinished(() => bridge.stop());
  await bridge.ready;
  await platform.roundTrip();
  return { platform, bridge, warnings };
}

export async function linkedToRos(url: string, doc: Record<string, unknown>, packageFolders: string[] = []) {
  const driver = rosbridge({ url, packageFolders, retryMs: 20 });
  await expect.poll(driver.trouble).toBeNull();
  return linked(driver, doc);
}
