import { asJson } from '@fleetless/db';
import { exampleConfig, simulate, startBridge } from 'fleetless-bridge';
import { describe, expect, it } from 'vitest';
import { useWorld } from './harness/world.ts';

const world = await useWorld();
const org = await world.org();
const ai = await org.owner.mcp();

/** A rover with nothing published, whose graph and types are stored as an introspection leaves them. */
async function introspectedRover() {
  const { id: robot_id, token } = await org.robot();
  const driver = simulate('rover');
  const graph = await driver.graph();
  const names = new Set([...graph.topics, ...graph.services, ...graph.actions].flatMap(({ types }) => types));
  const definitions = await Promise.all([...names].map((name) => driver.describe(name)));

  await world.platform.database.inOrg(org.id, async (db) => {
    await db.robotGraph.create({ data: { robot_id, graph, received_at: new Date() } });
    await db.robotType.createMany({
      data: definitions
        .filter((definition) => definition !== undefined)
        .map((definition) => ({ robot_id, name: definition.name, definition: asJson(definition) })),
    });
  });
  return { robot_id, token, driver };
}

describe("a robot's own graph", () => {
  it('gives a suggestion that publishes as it is, and that the connected robot applies', async () => {
    const { robot_id, token, driver } = await introspectedRover();
    const bridge = startBridge({ url: world.settings.bridgeUrl, token, driver });
    world.defer(() => bridge.stop());
    await bridge.ready;

    const { source } = await ai.ok('console_config_suggest', { robot_id });
    expect(source).toContain('field: percentage');
    expect(await ai.ok('console_config_draft_put', { robot_id, source })).toEqual({ revision: 1, issues: [] });
    await ai.ok('console_config_publish', { robot_id });

    await expect
      .poll(() => world.sql('SELECT applied_version, apply_errors FROM robot_links WHERE robot_id = $1', [robot_id]))
      .toEqual([{ applied_version: 1, apply_errors: [] }]);
  });

  it("agrees with the rover's example configuration", async () => {
    const { robot_id } = await introspectedRover();
    expect(await ai.ok('console_config_validate', { robot_id, source: exampleConfig('rover') })).toEqual({
      issues: [],
    });
  });

  it('lets validation name a wrong type, a misspelt field and a missing topic', async () => {
    const { robot_id } = await introspectedRover();
    const source = `fleetless: 1
datapoints:
  command: { topic: /cmd_vel, type: geometry_msgs/TwistStamped }
  battery: { topic: /battery_state, type: sensor_msgs/BatteryState, field: percentge }
  sonar: { topic: /sonar, type: sensor_msgs/Range }
`;
    expect((await ai.ok('console_config_validate', { robot_id, source })).issues).toMatchObject([
      { line: 3, code: 'type_mismatch', message: expect.stringContaining('to "geometry_msgs/msg/Twist"') },
      { line: 4, code: 'unknown_field', message: expect.stringContaining('Did you mean "percentage"?') },
      { line: 5, code: 'not_on_robot', severity: 'warning' },
    ]);
  });

  it('is needed for a suggestion', async () => {
    const { id: robot_id } = await org.robot();
    expect((await ai.call('console_config_suggest', { robot_id })).error?.code).toBe('no_data');
  });
});
