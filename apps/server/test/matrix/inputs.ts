import { operations } from '@fleetless/platform';
import { type JsonSchema, type Operation, toJsonSchema } from '@fleetless/platform/operation';
import { propertiesOf } from '../../src/rest/routes.ts';
import type { Json } from '../harness/clients.ts';
import type { Fixture } from './fixture.ts';

export type Input = Record<string, Json>;

export const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

/** Every operation that has a tool or a route, under the name of one of them. */
export const CATALOG = operations.flatMap((operation: Operation) => {
  const name = operation.tool ?? operation.route;
  return name ? { name, operation } : [];
});

export function fieldsOf(operation: Operation) {
  return propertiesOf(toJsonSchema(operation.input, 'input'));
}

/** An input that succeeds: the required fields, and every optional one that names a record. */
export function inputFor(operation: Operation, { values, special }: Fixture): Input {
  const name = operation.tool ?? operation.route ?? '';
  const input: Input = {};
  for (const { name: field, required, schema } of fieldsOf(operation)) {
    if (Object.hasOwn(special[name] ?? {}, field)) continue;
    const value = values[field] ?? simplest(field, schema);
    const namesRecord = /_ids?$/.test(field) || JSON.stringify(value ?? '').match(UUIDS);
    if (!required && !namesRecord) continue;
    if (value === undefined) throw new Error(`${name} takes "${field}". Give it a value in matrix/fixture.ts.`);
    input[field] = value;
  }
  if (input.robot_id) delete input.robot_ids;
  return JSON.parse(JSON.stringify({ ...input, ...special[name] }));
}

function simplest(field: string, schema: JsonSchema): Json {
  if (/_ids?$/.test(field)) return undefined;
  const byType: Input = { string: 'Example', boolean: true, integer: schema.minimum ?? 1, array: [], object: {} };
  if (schema.anyOf) return simplest(field, schema.anyOf[0]!);
  return schema.enum?.[0] ?? byType[String(schema.type)];
}

/** The input with each id in turn, and then with all of them, replaced by the one in the same place in `other`. */
export function withIdsFrom(input: Input, other: Input): Input[] {
  const text = JSON.stringify(input);
  const otherIds = JSON.stringify(other).match(UUIDS) ?? [];
  const each = [...text.matchAll(UUIDS)].map(({ index, 0: own }, place) =>
    JSON.parse(text.slice(0, index) + otherIds[place] + text.slice(index + own.length)),
  );
  return each.length > 1 ? [...each, other] : each;
}
