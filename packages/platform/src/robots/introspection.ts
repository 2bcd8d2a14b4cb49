import type { Introspection } from '@fleetless/contracts/config';
import { MAX_TYPES_PER_REQUEST, rosGraph, type TypeDefinition, typeDefinition } from '@fleetless/contracts/frames';
import { asJson, type Tx } from '@fleetless/db';
import { cleaned } from '../access/index.ts';
import type { Runtime } from '../runtime/index.ts';
import type { Link } from './link/link.ts';
import type { OFFLINE, OnHolder } from './link/routing.ts';

/** The robot's ROS graph and types as last stored, for checking and suggesting a configuration. */
export async function storedIntrospection(db: Tx, robotId: string): Promise<Required<Introspection>> {
  const stored = await db.robotGraph.findFirst({ where: { robot_id: robotId } });
  const types = await db.robotType.findMany({ where: { robot_id: robotId } });
  return {
    graph: stored && rosGraph.parse(stored.graph),
    types: types.map((type) => typeDefinition.parse(type.definition)),
  };
}

/** Asks robots for their graph and types, and stores the answers. Both give `OFFLINE` for a robot that is. */
export interface Introspector {
  refresh(orgId: string, robotId: string, input: null): Promise<null | typeof OFFLINE>;
  fetchTypes(orgId: string, robotId: string, names: string[]): Promise<null | typeof OFFLINE>;
}

const MAX_TYPES_WITH_GRAPH = 500;

export function createIntrospector({ database, clock }: Runtime, onHolder: OnHolder): Introspector {
  async function askTypes(link: Link, names: string[]): Promise<TypeDefinition[]> {
    const byName = new Map<string, TypeDefinition>();
    for (let start = 0; start < names.length; start += MAX_TYPES_PER_REQUEST) {
      const type_names = names.slice(start, start + MAX_TYPES_PER_REQUEST);
      const { definitions } = await link.ask('type_request', { type_names });
      for (const type of definitions) if (type_names.includes(type.name)) byName.set(type.name, type);
    }
    return [...byName.values()];
  }

  return {
    refresh: onHolder('robots.introspect', async (link, _input: null) => {
      const graph = rosGraph.parse(cleaned((await link.ask('introspect_request', {})).graph));
      const listed = [...graph.topics, ...graph.services, ...graph.actions].flatMap((endpoint) => endpoint.types);
      const types = await askTypes(link, [...new Set(listed)].filter(isTypeName).slice(0, MAX_TYPES_WITH_GRAPH));

      await database.inOrg(link.orgId, async (db) => {
        const key = { org_id: link.orgId, robot_id: link.robotId };
        const data = { graph, received_at: new Date(clock.now()) };
        await db.robotGraph.upsert({ where: { org_id_robot_id: key }, create: { ...key, ...data }, update: data });
        // The robot's software may have changed, and its types with it.
        await db.robotType.deleteMany({ where: key });
        await storeTypes(db, link.robotId, types);
      });
      return null;
    }),

    fetchTypes: onHolder('robots.types', async (link, names: string[]) => {
      const types = await askTypes(link, names);
      await database.inOrg(link.orgId, (db) => storeTypes(db, link.robotId, types));
      return null;
    }),
  };
}

export function isTypeName(name: string): boolean {
  return name.length <= 255 && /^\w+\/(?:(?:msg|srv|action)\/)?\w+$/.test(name);
}

async function storeTypes(db: Tx, robot_id: string, types: TypeDefinition[]): Promise<void> {
  const data = types.map((type) => ({ robot_id, name: type.name, definition: asJson(cleaned(type)) }));
  await db.robotType.createMany({ data, skipDuplicates: true });
}
