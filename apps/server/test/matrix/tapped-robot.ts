import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Bridge, simulate, startBridge } from 'fleetless-bridge';
import { vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import type { TestOrg } from '../harness/org.ts';
import type { World } from '../harness/world.ts';

export const PATIENTLY = { interval: 10, timeout: 60_000 };

/** A simulated rover whose link passes through a tap, which notes the type of every frame that the platform sends it. */
export async function tappedRobot(world: World, org: TestOrg, robot: { id: string; token: string }) {
  const sent: string[] = [];
  let syncsAssets = true;
  const tap = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (toBridge) => {
    const toPlatform = new WebSocket(world.settings.bridgeUrl).on('error', () => undefined);
    const opened = once(toPlatform, 'open').catch(() => undefined);
    toBridge.on('message', (data, binary) => void opened.then(() => toPlatform.send(data, { binary })));
    toPlatform.on('message', (data: Buffer) => {
      const { type } = JSON.parse(data.toString());
      if (type !== 'ping') sent.push(type);
      if (syncsAssets || type !== 'asset_request') toBridge.send(data.toString());
    });
    toBridge.on('close', () => toPlatform.terminate());
  });
  await once(tap, 'listening');
  const url = `ws://127.0.0.1:${(tap.address() as AddressInfo).port}/bridge`;

  let bridge: Bridge | undefined;
  world.defer(async () => {
    await bridge?.stop();
    tap.close();
  });
  const isOnline = async () => (await org.api.call(`GET /api/robots/${robot.id}`)).body.online;

  async function connect() {
    await bridge?.stop();
    await vi.waitUntil(async () => !(await isOnline()), PATIENTLY);
    bridge = startBridge({ url, token: robot.token, driver: simulate('rover') });
    await bridge.ready;
    // Commands wait for the configuration to be confirmed, and the first value follows that.
    const battery = () => org.api.call(`GET /api/robots/${robot.id}/datapoints/battery`);
    await vi.waitUntil(async () => (await battery()).body.online, PATIENTLY);
  }

  return {
    sent,
    connect,
    /** A sync goes on after its call has answered, and would write rows during the next test. */
    ignoreSyncs() {
      syncsAssets = false;
    },
    /** Connects afresh if a test has cut the link, or has given the robot another configuration. */
    async reset() {
      if (sent.includes('config') || !(await isOnline())) await connect();
      sent.length = 0;
    },
  };
}
