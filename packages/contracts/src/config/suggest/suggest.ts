import { Document, isMap, visit } from 'yaml';
import type { RosGraph, TypeDefinition } from '../../frames/graph.ts';
import { IMAGE_TYPES } from '../checks/exposures.ts';
import { typesByName } from '../checks/ros-types.ts';
import { RESERVED_SLUGS, rosName, rosType, type TypeKind, toSlug } from '../names.ts';
import { parseConfig } from '../parse.ts';
import { ACTIONS, CAMERA, DATAPOINTS, PUBLISHERS, SERVICES, type Suggestion } from './known-types.ts';

interface Endpoint {
  name: string;
  type: string;
}

interface Candidate extends Suggestion {
  endpoint: Endpoint;
}

const HEADER = `# A starting point, made from what the robot listed. Only what is in this file can be reached.
# Delete what nobody needs, and write each description for a reader who has never seen the robot.
fleetless: 1
`;

const COMMAND_NOTE = `  # These may move the robot. Check the bounds and describe what each one does, then remove its "# ".\n`;
// A model has no other place to learn how a command of the robot's own types is written.
const COMMAND_FORM = `# Write a service or action like this, under "services" or "actions". "message" is its request or goal.
#   a_slug:
#     ros_name: /its_name
#     type: its_package/action/ItsType
#     message: { its_field: "\${a_parameter}" }
#     parameters:
#       a_parameter: { type: float64, min_value: 0, max_value: 1, description: Its meaning and unit. }
`;
const PLUMBING = /^(?:rcl_interfaces|rosgraph_msgs|tf2_msgs|rosapi|rosapi_msgs|rosbridge_msgs|roscpp|lifecycle_msgs)\//;
const STANDARD_VALUE = /^std_msgs\/msg\/(?:Bool|String|Float(?:32|64)|U?Int(?:8|16|32|64))$/;
const MAX_PER_SECTION = 50;

/** A commented document to start from. As it stands it is valid, and nothing in it can move the robot. */
export function suggestConfig(graph: RosGraph, types: TypeDefinition[] = []): string {
  const topics = endpointsOf(graph.topics, 'msg');
  const services = endpointsOf(graph.services, 'srv');
  const actions = endpointsOf(graph.actions.map(typedIfNav2), 'action');
  const definitions = typesByName(types);
  const slugs = new Set(RESERVED_SLUGS);
  const suggested = new Set<Endpoint>();

  // A robot's own definition of a common type may differ from the one that we know.
  function suitsRobot(key: string, { entry, endpoint }: Candidate): boolean {
    const definition = definitions.get(endpoint.type);
    const source = JSON.stringify({ fleetless: 1, [key]: { candidate: entry } });
    return !definition || parseConfig(source, { types: [definition] }).config !== null;
  }

  function section(key: string, candidates: Candidate[], areCommands = false): string {
    const chosen = candidates.slice(0, MAX_PER_SECTION).filter((candidate) => suitsRobot(key, candidate));
    if (chosen.length === 0) return '';
    for (const { endpoint } of chosen) suggested.add(endpoint);
    const entries = chosen.map((candidate) => toYaml(claimSlug(slugs, candidate), candidate.entry));
    const body = entries.map((text) => text.replace(/^(?=.)/gm, areCommands ? '  # ' : '  ')).join('\n');
    return `\n${key}:\n${areCommands ? COMMAND_NOTE : ''}${body}`;
  }

  const sections = [
    section('datapoints', candidatesOf(topics, 'topic', datapointsFor)),
    section('cameras', topics.filter(({ type }) => IMAGE_TYPES.includes(type)).map(cameraFor)),
    section(
      'services',
      candidatesOf(services, 'ros_name', (type) => SERVICES.get(type)),
      true,
    ),
    section(
      'actions',
      candidatesOf(actions, 'ros_name', (type) => ACTIONS.get(type)),
      true,
    ),
    section(
      'publishers',
      candidatesOf(topics, 'topic', (type) => PUBLISHERS.get(type)),
      true,
    ),
  ];
  const commands = [...services, ...actions].filter((endpoint) => !suggested.has(endpoint));
  const others = remainder([...topics.filter((endpoint) => !suggested.has(endpoint)), ...commands]);
  return [HEADER, ...sections, others, commands.length > 0 ? COMMAND_FORM : ''].join('');
}

/** Through rosbridge, most robots list their actions without a type. Nav2's is known by its name. */
function typedIfNav2({ name, types }: RosGraph['actions'][number]): RosGraph['actions'][number] {
  const isNav2 = types.length === 0 && name.endsWith('/navigate_to_pose');
  return { name, types: isNav2 ? ['nav2_msgs/action/NavigateToPose'] : types };
}

/** Names come from the robot, so only those that are well-formed are ever written into the text. */
function endpointsOf(listed: RosGraph['topics'], kind: TypeKind): Endpoint[] {
  const typeName = rosType(kind);
  return listed
    .flatMap((endpoint) => {
      const name = rosName.safeParse(endpoint.name).data;
      const type = typeName.safeParse(endpoint.types[0]).data;
      return name && type && !PLUMBING.test(type) ? [{ name, type }] : [];
    })
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function candidatesOf(
  endpoints: Endpoint[],
  key: 'topic' | 'ros_name',
  suggest: (type: string) => Suggestion[] | undefined,
): Candidate[] {
  return endpoints.flatMap((endpoint) =>
    (suggest(endpoint.type) ?? []).map(({ suffix, entry }) => ({
      endpoint,
      suffix,
      entry: { [key]: endpoint.name, type: endpoint.type, ...entry },
    })),
  );
}

function datapointsFor(type: string): Suggestion[] | undefined {
  return STANDARD_VALUE.test(type) ? [{ entry: { field: 'data', rate_throttle_hz: 2 } }] : DATAPOINTS.get(type);
}

function cameraFor(endpoint: Endpoint): Candidate {
  return { endpoint, entry: { source: { kind: 'ros', topic: endpoint.name, type: endpoint.type }, ...CAMERA } };
}

function claimSlug(taken: Set<string>, { endpoint, suffix = '' }: Candidate): string {
  const wanted = toSlug(`${endpoint.name.slice(-45)} ${suffix}`);
  let slug = wanted;
  for (let number = 2; taken.has(slug); number++) slug = toSlug(`${wanted.slice(0, 58)} ${number}`);
  taken.add(slug);
  return slug;
}

function toYaml(slug: string, entry: unknown): string {
  const document = new Document({ [slug]: entry }, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_key, map, ancestors) {
      const isInner = ancestors.filter(isMap).length > 1;
      map.flow = isInner && !map.has('description') && map.items.every(({ value }) => !isMap(value));
    },
  });
  return document.toString({ lineWidth: 0 });
}

function remainder(endpoints: Endpoint[]): string {
  if (endpoints.length === 0) return '';
  const lines = endpoints.slice(0, MAX_PER_SECTION).map(({ name, type }) => `#   ${name} (${type})\n`);
  if (endpoints.length > lines.length) lines.push(`#   and ${endpoints.length - lines.length} more\n`);
  return `\n# The robot also lists these. Read their types to see their fields.\n${lines.join('')}`;
}
