import type { TypeDefinition, TypeField } from '../../frames/graph.ts';
import { parseFieldPath } from '../field-path.ts';
import { fullTypeName } from '../names.ts';
import { type ValueKind, valueKindOf } from '../parameter-types.ts';
import { didYouMean, quote } from './finding.ts';
import type { Entry } from './outline.ts';

export type Types = Map<string, TypeDefinition>;

/** A field, the reason why there is none, or undefined where the robot has not described the type that far. */
export type Lookup = TypeField | string | undefined;

/** ROS 2 reports some primitives by their IDL names. */
const IDL_NAMES = new Map([
  ['boolean', 'bool'],
  ['double', 'float64'],
  ['float', 'float32'],
  ['octet', 'byte'],
]);

export function primitiveName(type: string): string {
  return IDL_NAMES.get(type) ?? type;
}

export function typesByName(definitions: TypeDefinition[]): Types {
  return new Map(definitions.map((definition) => [fullTypeName(definition.name, definition.kind), definition]));
}

/** What a field holds once it is JSON. Undefined for a primitive that we do not know. */
export function kindOfField({ type, array, fields }: TypeField): ValueKind | 'list' | 'message' | undefined {
  if (array) return 'list';
  return fields ? 'message' : valueKindOf(primitiveName(type));
}

export function messageOf(type: string, fields: TypeField[]): TypeField {
  return { name: '', type, array: false, fields };
}

/** The message that an exposure's topic carries, or that a command sends. */
export function sentMessage(types: Types, { type = '' }: Entry): TypeField | undefined {
  const definition = types.get(type);
  if (definition?.kind === 'msg') return messageOf(type, definition.fields);
  return definition && messageOf(type, definition.kind === 'srv' ? definition.request : definition.goal);
}

/** What a datapoint's value is. */
export function valueOf(types: Types, entry: Entry): Lookup {
  const message = sentMessage(types, entry);
  if (entry.field === undefined) return 'field' in entry.written ? undefined : message;
  return message && lookUp(message, entry.field);
}

export function memberOf(parent: TypeField, name: string): Lookup {
  if (parent.array) return `${quote(parent.name)} is a list. Pick an element with [0], or in "personal" all with [].`;
  if (!parent.fields) return `${quote(parent.name)} is a ${quote(parent.type)}, which has no fields.`;
  // A nested message without fields may only have been too deep for the robot to expand.
  if (parent.fields.length === 0 && parent.name !== '') return undefined;

  const member = parent.fields.find((field) => field.name === name);
  if (member) return member;
  const names = parent.fields.map((field) => field.name);
  const advice = didYouMean(name, names) || ` It has ${quote(names.join(', '))}.`;
  return `${quote(parent.type)} has no field ${quote(name)}.${advice}`;
}

export function lookUp(root: TypeField, path: string): Lookup {
  let field = root;
  for (const { name, index } of parseFieldPath(path) ?? []) {
    const member = name === '' ? field : memberOf(field, name);
    if (typeof member !== 'object') return member;
    if (index !== undefined && !member.array) return `${quote(member.name)} is not a list. Remove the index.`;
    field = index === undefined ? member : { ...member, array: false };
  }
  return field;
}

/** Whether a value of the first kind can stand where the second is wanted. */
export function fits(given: string | undefined, wanted: string | undefined): boolean {
  return !given || !wanted || given === wanted || (given === 'integer' && wanted === 'number');
}

export function kindOfValue(value: unknown): string {
  return typeof value === 'bigint' || Number.isInteger(value) ? 'integer' : typeof value;
}
