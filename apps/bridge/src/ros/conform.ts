import { INTEGER_RANGES, isRecord, type PathSegment, valueKindOf } from '@fleetless/contracts/config/runtime';
import type { TypeDefinition, TypeField } from '@fleetless/contracts/frames';
import { closest } from 'fastest-levenshtein';
import type { Message } from '../driver.ts';
import { Problem } from '../problem.ts';

const HEADER = 'std_msgs/msg/Header';
const BYTES = new Set(['uint8', 'char']);

/** The part of a type that travels to the robot, or that a topic carries. */
export function inputFields(definition: TypeDefinition): TypeField[] {
  if (definition.kind === 'msg') return definition.fields;
  return definition.kind === 'srv' ? definition.request : definition.goal;
}

/**
 * The message as rosbridge needs it, or a `Problem` that says what does not fit. rosbridge itself would only write a
 * line in its own log.
 */
export function conform(message: Message, fields: TypeField[], at = ''): Message {
  // An empty header is how rosbridge is asked to fill in the stamp.
  const headers = fields.filter((field) => field.type === HEADER && !field.array).map(({ name }) => [name, {}]);
  const given = Object.entries(message).map(([name, value]) => {
    const field = findField(fields, name, at, 'message_invalid');
    return [name, field.array ? conformList(value, field, at + name) : conformValue(value, field, at + name)];
  });
  return Object.fromEntries([...headers, ...given]);
}

function conformList(value: unknown, field: TypeField, at: string): unknown {
  if (typeof value === 'string' && BYTES.has(field.type)) return value;
  if (!Array.isArray(value)) throw misfit(at, `a list of ${field.type}`);
  return value.map((item, index) => conformValue(item, field, `${at}[${index}]`));
}

function conformValue(value: unknown, { type, fields }: TypeField, at: string): unknown {
  if (fields) {
    if (!isRecord(value)) throw misfit(at, `a map of the fields of ${type}`);
    return fields.length > 0 ? conform(value, fields, `${at}.`) : value;
  }

  const range = INTEGER_RANGES[type];
  if (range) {
    const integer = toInteger(value);
    // ROS 1's byte is signed, and ROS 2's is not.
    const min = type === 'byte' ? -128n : range[0];
    if (integer === undefined || integer < min || integer > range[1]) throw misfit(at, `an integer that fits ${type}`);
    return integer;
  }

  const kind = valueKindOf(type);
  if (kind === 'number' && typeof value === 'bigint') return Number(value);
  if (kind && typeof value !== kind) throw misfit(at, `a ${kind}`);
  return value;
}

/** An integer beyond 2^53 is a decimal string once it has been through a frame. */
function toInteger(value: unknown): bigint | undefined {
  if (typeof value === 'bigint') return value;
  if (typeof value === 'number') return Number.isInteger(value) ? BigInt(value) : undefined;
  return typeof value === 'string' && /^-?\d{16,20}$/.test(value) ? BigInt(value) : undefined;
}

function misfit(at: string, wanted: string): Problem {
  return new Problem('message_invalid', `The message's "${at}" must be ${wanted}.`);
}

/** Throws a `Problem` unless the path leads somewhere in a message with these fields. */
export function followPath([segment, ...rest]: PathSegment[], fields: TypeField[], at = ''): void {
  if (!segment) return;
  const field = findField(fields, segment.name, at, 'field_path_invalid');
  const here = at + segment.name;
  const refuse = (message: string): Problem => new Problem('field_path_invalid', message);

  if (segment.index !== undefined && !field.array) throw refuse(`"${here}" is not a list. Remove its index.`);
  if (rest.length === 0) return;
  if (segment.index === undefined && field.array) throw refuse(`"${here}" is a list. Write "${here}[0]".`);
  if (!field.fields) throw refuse(`"${here}" is a ${field.type} and has no fields. End the path there.`);
  if (field.fields.length > 0) followPath(rest, field.fields, `${here}.`);
}

function findField(fields: TypeField[], name: string, at: string, code: string): TypeField {
  const found = fields.find((field) => field.name === name);
  if (found) return found;

  const names = fields.map((field) => field.name);
  const advice =
    names.length === 0
      ? 'The type has no fields.'
      : `Did you mean "${at}${closest(name, names)}"? The fields there are ${names.join(', ')}.`;
  throw new Problem(code, `There is no field "${at}${name}". ${advice}`);
}
