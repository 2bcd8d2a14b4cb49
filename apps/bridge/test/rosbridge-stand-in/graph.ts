import { fieldsOf, sourceOf, typedefs } from './definitions.ts';

export type Values = Record<string, any>; // oxlint-disable-line typescript/no-explicit-any -- Frames as they come.

export interface Topic {
  type: string;
  publishers: string[];
  subscribers: string[];
  latched?: unknown;
  /** What reached the robot's own subscriber. */
  received: Values[];
}

export interface StandInGoal {
  action: string;
  args: Values;
  cancelled: boolean;
  feedback(values: Values): void;
  /** With a `GoalStatus`: 4 succeeded, 5 cancelled, 6 aborted. */
  end(status: number, values?: Values): void;
  reject(): void;
}

export interface Graph {
  distro: string;
  threads: boolean;
  topics: Map<string, Topic>;
  services: Map<string, { type: string; answer(request: Values): Values | Promise<Values> }>;
  actions: Map<string, string>;
  goals: StandInGoal[];
  /** The question that killed the rosapi node. */
  rosapiKilledBy?: string;
}

export function rosapiServices(graph: Graph): Record<string, (request: Values) => Values> {
  const details = (suffix: string) => (request: Values) => {
    if (!fieldsOf(request.type + suffix) || sourceOf(request.type + suffix).includes('<='))
      graph.rosapiKilledBy = request.type;
    return { typedefs: typedefs(request.type + suffix) };
  };
  const services: Record<string, (request: Values) => Values> = {
    get_ros_version: () => ({ version: 2, distro: graph.distro }),
    get_param: ({ name }) => ({ value: String(name.endsWith('_in_new_thread') ? graph.threads : '') }),
    nodes: () => ({ nodes: ['/robot', '/rosapi', '/rosbridge_websocket'] }),
    topics: () => ({ topics: [...graph.topics.keys()], types: [...graph.topics.values()].map(({ type }) => type) }),
    topics_and_raw_types() {
      const { topics, types } = services.topics!({});
      return { topics, types, typedefs_full_text: types.map(sourceOf) };
    },
    publishers: ({ topic }) => ({ publishers: graph.topics.get(topic)?.publishers ?? [] }),
    subscribers: ({ topic }) => ({ subscribers: graph.topics.get(topic)?.subscribers ?? [] }),
    services: () => ({
      services: [...graph.services.keys(), ...Object.keys(services).map((name) => `/rosapi/${name}`)],
    }),
    service_type: ({ service }) => ({ type: graph.services.get(service)?.type ?? '' }),
    // Each is listed twice, as some versions do.
    action_servers: () => ({ action_servers: [...graph.actions.keys(), ...graph.actions.keys()] }),
    action_type({ action }) {
      if (graph.distro !== 'rolling') graph.rosapiKilledBy = 'action_type';
      return { type: graph.actions.get(action) };
    },
    interfaces: () => ({ interfaces: [...graph.actions.values()] }),
    message_details: details(''),
    service_request_details: details('_Request'),
    service_response_details: details('_Response'),
    action_goal_details: details('_Goal'),
    action_result_details: details('_Result'),
    action_feedback_details: details('_Feedback'),
  };
  return services;
}
