import type { Platform } from '@fleetless/platform';
import { syncUnlessStored } from '@fleetless/platform/assets';
import { simulate, startBridge } from 'fleetless-bridge';
import type { ServerSettings } from '../settings.ts';
import type { DemoRobot } from './seed.ts';

/** Runs the real bridge for each robot, on a real socket, and resolves once those that can connect have. */
export async function runRobots(
  platform: Platform,
  { host, port }: ServerSettings,
  robots: DemoRobot[],
): Promise<AsyncDisposable> {
  // The public address may lead through a proxy that is not up yet.
  const own = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  const url = `ws://${own.includes(':') ? `[${own}]` : own}:${port}/bridge`;
  const bridges = robots.map(({ id, kind, token }) =>
    startBridge({ url, token, driver: simulate(kind), log: platform.log.child({ robot_id: id }, { level: 'warn' }) }),
  );
  // One that was deleted in the console, or given a new token, is refused and stays away.
  await Promise.allSettled(bridges.map((bridge) => bridge.ready));
  for (const { orgId, id } of robots.filter(({ kind }) => kind === 'rover')) {
    await syncUnlessStored(platform, orgId, id, url).catch((error: unknown) =>
      platform.log.warn({ err: error, robot_id: id }, "The robot's 3D model was not synced"),
    );
  }
  return {
    async [Symbol.asyncDispose]() {
      await Promise.all(bridges.map((bridge) => bridge.stop()));
    },
  };
}
