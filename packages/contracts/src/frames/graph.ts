import { z } from 'zod';
import { epochMs, orNull } from './link.ts';

const endpoints = z.array(z.object({ name: z.string(), types: z.array(z.string()) }));

export const rosGraph = z.object({
  topics: endpoints,
  services: endpoints,
  actions: endpoints,
  captured_at_ms: epochMs,
});
export type RosGraph = z.infer<typeof rosGraph>;

export interface TypeField {
  name: string;
  /** A primitive such as `float64`, or a message type such as `std_msgs/msg/Header`. */
  type: string;
  array: boolean;
  /** Null for a primitive. Empty for a message that was too deep to expand. */
  fields: TypeField[] | null;
}

const typeField: z.ZodType<TypeField> = z.object({
  name: z.string(),
  type: z.string(),
  array: z.boolean(),
  get fields() {
    return orNull(z.array(typeField));
  },
});

const name = z.string();
const fields = z.array(typeField);

export const typeDefinition = z.discriminatedUnion('kind', [
  z.object({ name, kind: z.literal('msg'), fields }),
  z.object({ name, kind: z.literal('srv'), request: fields, response: fields }),
  z.object({ name, kind: z.literal('action'), goal: fields, result: fields, feedback: fields }),
]);
export type TypeDefinition = z.infer<typeof typeDefinition>;
