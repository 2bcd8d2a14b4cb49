import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A schema as tools and OpenAPI publish it: self-contained, and without what says nothing to a reader. */
export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    cycles: 'throw',
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (typeof jsonSchema.propertyNames === 'object' && Object.keys(jsonSchema.propertyNames).length === 1) {
        delete jsonSchema.propertyNames;
      }
      // A later release may add a field to an answer, and clients check answers against this.
      if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return json;
}
