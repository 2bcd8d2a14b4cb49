import type { RosGraph, TypeField } from '../../frames/graph.ts';
import { isRecord } from '../field-path.ts';
import { fullTypeName, type TypeKind } from '../names.ts';
import { valueKindOf } from '../parameter-types.ts';
import { type Path, placeholderName, storedInteger } from '../template.ts';
import { didYouMean, error, type Findings, quote, warning } from './finding.ts';
import { resolve } from './messages.ts';
import type { Entry, Outline } from './outline.ts';
import { fits, kindOfField, kindOfValue, memberOf, sentMessage, type Types, valueOf } from './ros-types.ts';

const LISTS = { msg: 'topics', srv: 'services', action: 'actions' } as const;

const ADVICE = new Map([
  ['geometry_msgs/msg/Twist geometry_msgs/msg/TwistStamped', ' Put linear and angular under "twist".'],
  ['geometry_msgs/msg/TwistStamped geometry_msgs/msg/Twist', ' Take linear and angular out of "twist".'],
]);

/** Compares names and types with what the robot listed. */
export function* checkAgainstGraph({ entries }: Outline, graph: RosGraph): Findings {
  for (const { kind, path, topic, ros_name, type, source } of entries) {
    if (source?.kind === 'ros') {
      yield* checkEndpoint(graph, 'msg', [...path, 'source'], source.topic, source.type);
    } else if (kind === 'service' || kind === 'action') {
      yield* checkEndpoint(graph, kind === 'service' ? 'srv' : 'action', path, ros_name, type);
    } else {
      yield* checkEndpoint(graph, 'msg', path, topic, type);
    }
  }
}

function* checkEndpoint(graph: RosGraph, kind: TypeKind, path: Path, name?: string, type?: string): Findings {
  if (name === undefined) return;
  const endpoints = graph[LISTS[kind]];
  const listed = endpoints.find((endpoint) => endpoint.name === name);
  if (!listed) {
    const names = endpoints.map((endpoint) => endpoint.name);
    const advice = didYouMean(name, names) || ' Start the node that offers it, then refresh the introspection.';
    const message = `The robot did not list ${name} among its ${LISTS[kind]}.${advice}`;
    yield warning([...path, kind === 'msg' ? 'topic' : 'ros_name'], 'not_on_robot', message);
    return;
  }

  const types = listed.types.filter(Boolean).map((listedType) => fullTypeName(listedType, kind));
  const [wanted] = types;
  if (type === undefined || wanted === undefined || types.includes(type)) return;
  const advice = ADVICE.get(`${type} ${wanted}`) ?? '';
  const message = `On the robot, ${name} is not ${type}. Change the type to ${quote(wanted)}.${advice}`;
  yield error([...path, 'type'], 'type_mismatch', message);
}

/** Compares field paths and messages with the robot's definitions of their types. */
export function* checkAgainstTypes(outline: Outline, types: Types): Findings {
  for (const entry of outline.entries) {
    const { kind, path, message, failsafeMessage } = entry;
    if (kind === 'datapoint') {
      yield* checkField(entry, types);
      continue;
    }
    const sent = sentMessage(types, entry);
    const bodies = [
      resolve(outline, message, [...path, 'message']),
      resolve(outline, failsafeMessage, [...path, 'failsafe', 'message']),
    ];
    for (const resolved of bodies) {
      if (sent && resolved) yield* checkValue(entry, sent, resolved.body, resolved.path);
    }
  }
}

function* checkField(entry: Entry, types: Types): Findings {
  const value = valueOf(types, entry);
  if (typeof value === 'string') yield error([...entry.path, 'field'], 'unknown_field', value);

  const kind = typeof value === 'object' && entry.field !== undefined ? kindOfField(value) : undefined;
  if (entry.numeric && kind !== 'list' && !fits(kind, 'number')) {
    yield error([...entry.path, 'numeric'], 'type_mismatch', `The field is a ${kind}, not a number. Remove "numeric".`);
  }
}

function* checkValue(entry: Entry, field: TypeField, written: unknown, path: Path): Findings {
  const value = storedInteger(written) ?? written;
  const given = kindOfWritten(entry, value);
  const wanted = kindOfField(field);
  const isBase64 = given === 'string' && field.array && ['uint8', 'byte', 'octet', 'char'].includes(field.type);
  if (!fits(given, wanted) && !isBase64) {
    const type = quote(`${field.type}${field.array ? '[]' : ''}`);
    yield error(path, 'type_mismatch', `This field is a ${type}, and gets a value of the kind "${given}".`);
  } else if (Array.isArray(value)) {
    const element = { ...field, array: false };
    for (const [index, item] of value.entries()) yield* checkValue(entry, element, item, [...path, index]);
  } else if (isRecord(value) && field.fields) {
    for (const [name, item] of Object.entries(value)) {
      const member = memberOf(field, name);
      if (typeof member === 'string') yield error([...path, name], 'unknown_field', member);
      else if (member) yield* checkValue(entry, member, item, [...path, name]);
    }
  }
}

/** Undefined for a null or an undeclared placeholder, which are reported elsewhere. */
function kindOfWritten({ parameters }: Entry, value: unknown): string | undefined {
  const name = placeholderName(value);
  if (name !== undefined) return valueKindOf(parameters.get(name)?.type ?? '');
  if (Array.isArray(value)) return 'list';
  if (isRecord(value)) return 'message';
  return value === null ? undefined : kindOfValue(value);
}
