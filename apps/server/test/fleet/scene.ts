import { encodeSnapshot } from '@fleetless/contracts/frames';
import { expect } from 'vitest';
import type { TestOrg } from '../harness/org.ts';
import { rawRobot } from '../harness/raw-robot.ts';

export const CONFIG = `fleetless: 1
datapoints:
  battery:
    topic: /battery
    type: sensor_msgs/msg/BatteryState
    field: percentage
    numeric: { unit: "%" }
    retention: { enabled: true, interval_seconds: 10 }
    alerts:
      low: { condition: { fire_at: 20, resolve_at: 25 } }
  scan: { topic: /scan, type: sensor_msgs/msg/LaserScan }
  trip:
    topic: /trip
    type: cart_msgs/msg/Trip
    personal: [rider.age]
    retention: { enabled: true, interval_seconds: 1 }
cameras:
  front:
    source: { kind: ros, topic: /image, type: sensor_msgs/msg/Image }
    width: 640
    height: 480
    fps: 5
    bitrate_kbps: 500
    snapshot_interval_seconds: 5
`;

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 25 });

/** A robot with `CONFIG`, online at the server of that URL. */
export async function connected(org: TestOrg, url: string, name?: string, hello = {}) {
  const made = await org.robot(name, CONFIG);
  return { ...made, ...(await rawRobot(url, made.token, { hello })), robot_id: made.id };
}

export function snapshotOf(image: Uint8Array) {
  const header = { slug: 'front', mime: 'image/png', width: 1, height: 1, timestamp_ms: 0 };
  return encodeSnapshot({ type: 'snapshot', ...header, image });
}

/** A picture of one pixel, followed by as many bytes as asked for, which a decoder ignores. */
export function picture(padding = 0) {
  const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';
  return Buffer.concat([Buffer.from(pixel, 'base64'), Buffer.alloc(padding)]);
}
