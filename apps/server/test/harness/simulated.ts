import { exampleConfig, type SimulatedKind, simulate, startBridge } from 'fleetless-bridge';
import { vi } from 'vitest';
import type { TestOrg } from './org.ts';
import type { World } from './world.ts';

/** One of the demo's robots with its example configuration, connected by the real bridge until the world ends. */
export async function simulatedRobot<Kind extends SimulatedKind>(
  world: World,
  org: TestOrg,
  kind: Kind,
  { name = String(kind), source = exampleConfig(kind), timeScale = 20, url = world.settings.bridgeUrl } = {},
) {
  const robot = await org.robot(name, source);
  const driver = simulate(kind, { timeScale });
  const bridge = startBridge({ url, token: robot.token, driver, backoffMs: { min: 20, max: 200 } });
  world.defer(() => bridge.stop());
  await bridge.ready;
  // Not expect.poll, which cannot be used outside a test.
  await vi.waitFor(() => org.api.ok(`GET /api/robots/${robot.id}/datapoints/battery`), { timeout: 15_000 });
  return { ...robot, driver, bridge };
}
