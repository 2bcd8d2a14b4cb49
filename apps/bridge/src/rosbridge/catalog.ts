import { fullTypeName } from '@fleetless/contracts/config/runtime';
import type { RosGraph, TypeDefinition, TypeField } from '@fleetless/contracts/frames';
import { fatalTypes } from './fatal-types.ts';
import { ifRefused, type Rosapi, wireType } from './rosapi.ts';
import { fieldsOf } from './typedefs.ts';

/** On these, asking for an action's type is reported to kill the rosapi node. Their actions are listed without one. */
const ACTION_TYPE_IS_FATAL = new Set(['foxy', 'galactic', 'humble', 'iron', 'jazzy', 'kilted']);

export type Section = 'topics' | 'services' | 'actions';
type Endpoints = RosGraph[Section];

export interface Catalog {
  list(section: Section, only?: string[]): Promise<Endpoints>;
  graph(only?: string[]): Promise<RosGraph>;
  describe(type: string): Promise<TypeDefinition | undefined>;
  /** After a restart of the robot's software, a type may have changed. */
  forget(): void;
}

/** The robot's graph and types, in the same form for ROS 1 and ROS 2. */
export function createCatalog(rosapi: Rosapi): Catalog {
  // A type that the robot lacks has killed rosapi, so it is only asked about those that it has named itself.
  const listed = new Set<string>();
  const definitions = new Map<string, TypeDefinition>();
  const fatal = fatalTypes(rosapi);

  function endpoint(name: string, type: string | undefined, kind: TypeDefinition['kind']): Endpoints[number] {
    // A ROS 1 subscriber that takes anything gives its topic the type `*`.
    const types = type?.includes('/') ? [fullTypeName(type, kind)] : [];
    for (const each of types) listed.add(each);
    return { name, types };
  }

  async function topics(): Promise<Endpoints> {
    const { topics: names, types } = await rosapi.ask('topics');
    return names.map((name, index) => endpoint(name, types[index], 'msg'));
  }

  async function services(only?: string[]): Promise<Endpoints> {
    const found: Endpoints = [];
    for (const service of (await rosapi.ask('services')).services) {
      if (only && !only.includes(service)) continue;
      const answer = await rosapi.ask('service_type', { service }).catch(ifRefused(undefined));
      found.push(endpoint(service, answer?.type, 'srv'));
    }
    return found;
  }

  async function actions(only?: string[]): Promise<Endpoints> {
    const ros = await rosapi.identify();
    if (ros.version === 1) return [];
    const typed = ros.offers('action_type') && !ACTION_TYPE_IS_FATAL.has(ros.distro);

    const found: Endpoints = [];
    for (const action of new Set((await rosapi.ask('action_servers')).action_servers)) {
      if (only && !only.includes(action)) continue;
      const answer = typed ? await rosapi.ask('action_type', { action }).catch(ifRefused(undefined)) : undefined;
      found.push(endpoint(action, answer?.type, 'action'));
    }
    return found;
  }

  async function isListed(type: string): Promise<boolean> {
    if (listed.has(type)) return true;
    if (type.includes('/srv/')) await services();
    else if (type.includes('/msg/')) await topics();
    else if ((await rosapi.identify()).offers('interfaces')) {
      return (await rosapi.ask('interfaces')).interfaces.includes(type);
    } else await actions();
    return listed.has(type);
  }

  async function read(name: string): Promise<TypeDefinition | undefined> {
    if (await fatal.has(name)) return undefined;
    const type = wireType(await rosapi.identify(), name);
    const part = async (
      service: Extract<Parameters<Rosapi['ask']>[0], `${string}_details`>,
    ): Promise<TypeField[] | undefined> => {
      const answer = await rosapi.ask(service, { type }).catch(ifRefused(undefined));
      return answer && fieldsOf(answer.typedefs);
    };

    if (name.includes('/msg/')) {
      const fields = await part('message_details');
      return fields && { name, kind: 'msg', fields };
    }
    if (name.includes('/srv/')) {
      const request = await part('service_request_details');
      const response = await part('service_response_details');
      return request && response && { name, kind: 'srv', request, response };
    }
    const goal = await part('action_goal_details');
    const result = goal && (await part('action_result_details'));
    const feedback = goal && (await part('action_feedback_details'));
    return goal && result && feedback && { name, kind: 'action', goal, result, feedback };
  }

  return {
    list: (section, only) => ({ topics, services, actions })[section](only),
    graph: async (only) => ({
      topics: await topics(),
      services: await services(only),
      actions: await actions(only),
      captured_at_ms: Date.now(),
    }),
    async describe(type) {
      const definition = definitions.get(type) ?? ((await isListed(type)) ? await read(type) : undefined);
      if (definition) definitions.set(type, definition);
      return definition;
    },
    forget() {
      listed.clear();
      definitions.clear();
      fatal.forget();
    },
  };
}
