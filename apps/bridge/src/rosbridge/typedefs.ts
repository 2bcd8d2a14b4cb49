import { fullTypeName, primitiveName } from '@fleetless/contracts/config/runtime';
import type { TypeField } from '@fleetless/contracts/frames';
import { type FlatField, fieldTree } from '../ros/field-tree.ts';
import type { Typedef } from './rosapi.ts';

/** A slot of rclpy's own, which some versions of rosapi list as a field. */
const INTERNAL = '_check_fields';

/** The fields of the first typedef, with those of the others nested in. Undefined if rosapi did not know the type. */
export function fieldsOf(typedefs: Typedef[]): TypeField[] | undefined {
  const flat = new Map(typedefs.map((typedef) => [fullTypeName(typedef.type, 'msg'), flatten(typedef)]));
  return typedefs[0] && fieldTree(flatten(typedefs[0]), (type) => flat.get(type));
}

function flatten({ fieldnames, fieldtypes, fieldarraylen }: Typedef): FlatField[] {
  return fieldnames.flatMap((name, index) => {
    if (name === INTERNAL) return [];
    // A bound may trail the type, as in `string<32>` or `double, 3`.
    const [type = ''] = (fieldtypes[index] ?? '').split(/[<,]/);
    return {
      name: name.replace(/^_/, ''),
      type: fullTypeName(primitiveName(type), 'msg'),
      array: fieldarraylen[index] !== -1,
    };
  });
}
