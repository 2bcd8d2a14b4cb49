import { z } from 'zod';

const schemas = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema with a generated parser, which is made on first use so that starting stays quick. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  // Each value is a clone of its key.
  return schemas.getOrInsertComputed(schema, z.compile) as Schema;
}
