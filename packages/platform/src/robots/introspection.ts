import type { Introspection } from '@fleetless/contracts/config';
import { rosGraph, typeDefinition } from '@fleetless/contracts/frames';
import type { Tx } from '@fleetless/db';

/** The robot's ROS graph and types as last stored, for checking and suggesting a configuration. */
export async function storedIntrospection(db: Tx, robotId: string): Promise<Required<Introspection>> {
  const stored = await db.robotGraph.findFirst({ where: { robot_id: robotId } });
  const types = await db.robotType.findMany({ where: { robot_id: robotId } });
  return {
    graph: stored && rosGraph.parse(stored.graph),
    types: types.map((type) => typeDefinition.parse(type.definition)),
  };
}
