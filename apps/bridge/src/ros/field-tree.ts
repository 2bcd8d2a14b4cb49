import type { TypeField } from '@fleetless/contracts/frames';

const MAX_DEPTH = 10;

export type FlatField = Omit<TypeField, 'fields'>;

/** Nests the fields of each message type under the field that has that type. */
export function fieldTree(
  fields: FlatField[],
  fieldsOf: (type: string) => FlatField[] | undefined,
  depth = 1,
): TypeField[] {
  return fields.map((field) => {
    const inner = fieldsOf(field.type);
    if (!inner) return { ...field, fields: field.type.includes('/') ? [] : null };
    return { ...field, fields: depth < MAX_DEPTH ? fieldTree(inner, fieldsOf, depth + 1) : [] };
  });
}
