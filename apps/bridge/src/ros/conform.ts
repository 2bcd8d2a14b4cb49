import { INTEGER_RANGES, isRecord, memberOf, messageOf, valueKindOf } from '@fleetless/contracts/config/runtime';
import type { TypeDefinition, TypeField } from '@fleetless/contracts/frames';
import type { Message } from '../driver.ts';
import { Problem } from '../problem.ts';

const HEADER = 'std_msgs/msg/Header';
const BYTES = new Set(['uint8', 'char']);

/** The part of a type that travels to the robot, or that a topic carries. */
export function inputOf(definition: TypeDefinition): TypeField {
  if (definition.kind === 'msg') return messageOf(definition.name, definition.fields);
  return messageOf(definition.name, definition.kind === 'srv' ? definition.request : definition.goal);
}

/**
 * The message as rosbridge needs it, or a `Problem` that says what does not fit. rosbridge itself would only write a
 * line in its own log.
 */
export function conform(message: Message, { type, fields }: Pick<TypeField, 'type' | 'fields'>, at = ''): Message {
  const conformed: Message = {};
  // An empty header is how rosbridge is asked to fill in the stamp.
  for (const field of fields ?? []) if (field.type === HEADER && !field.array) conformed[field.name] = {};

  for (const [name, value] of Object.entries(message)) {
    const field = memberOf(messageOf(type, fields ?? []), name);
    if (typeof field !== 'object') throw new Problem('message_invalid', field ?? `${type} has no ${name}.`);
    conformed[name] = (field.array ? conformList : conformValue)(value, field, at + name);
  }
  return conformed;
}

function conformList(value: unknown, field: TypeField, at: string): unknown {
  if (typeof value === 'string' && BYTES.has(field.type)) return value;
  if (!Array.isArray(value)) throw misfit(at, `a list of ${field.type}`);
  return value.map((item, index) => conformValue(item, field, `${at}[${index}]`));
}

function conformValue(value: unknown, { type, fields }: TypeField, at: string): unknown {
  if (fields) {
    if (!isRecord(value)) throw misfit(at, `a map of the fields of ${type}`);
    return fields.length > 0 ? conform(value, { type, fields }, `${at}.`) : value;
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

function toInteger(value: unknown): bigint | undefined {
  if (typeof value === 'bigint') return value;
  return typeof value === 'number' && Number.isInteger(value) ? BigInt(value) : undefined;
}

function misfit(at: string, wanted: string): Problem {
  return new Problem('message_invalid', `The message's "${at}" must be ${wanted}.`);
}
