import { z } from 'zod';

type Range = readonly [min: bigint, max: bigint];

const signed = (bits: bigint): Range => [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n];
const unsigned = (bits: bigint): Range => [0n, 2n ** bits - 1n];

export const INTEGER_RANGES: Partial<Record<string, Range>> = {
  byte: unsigned(8n),
  char: unsigned(8n),
  int8: signed(8n),
  int16: signed(16n),
  int32: signed(32n),
  int64: signed(64n),
  uint8: unsigned(8n),
  uint16: unsigned(16n),
  uint32: unsigned(32n),
  uint64: unsigned(64n),
};

export const FLOAT32_MAX = 3.4028234663852886e38;

const parameterType = z.enum([
  'bool',
  'byte',
  'char',
  'int8',
  'int16',
  'int32',
  'int64',
  'uint8',
  'uint16',
  'uint32',
  'uint64',
  'float32',
  'float64',
  'string',
  'wstring',
]);

export type ValueKind = 'boolean' | 'integer' | 'number' | 'string';

/** What JSON calls a ROS primitive type; undefined for any other type. */
export function valueKindOf(type: string): ValueKind | undefined {
  if (Object.hasOwn(INTEGER_RANGES, type)) return 'integer';
  if (type === 'float32' || type === 'float64') return 'number';
  if (type === 'string' || type === 'wstring') return 'string';
  return type === 'bool' ? 'boolean' : undefined;
}

export const DIGITS = /^-?[0-9]{1,20}$/;

/** An integer beyond 2^53 is kept as a decimal string, as everywhere in the API. */
function exact<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => (typeof value === 'bigint' ? String(value) : value), schema);
}

const bound = exact(z.union([z.number(), z.string().regex(DIGITS, 'Write a number.')], 'Write a number.'));

export const scalar = exact(z.union([z.boolean(), z.number(), z.string()], 'Write true, false, a number or text.'));

export const description = z.string().max(2000).describe('What a caller who knows nothing else needs to know.');

export const parameter = z.strictObject({
  type: parameterType.describe('The ROS type. Its range is enforced.'),
  min_value: bound.optional(),
  max_value: bound.optional(),
  enum: z
    .array(exact(z.union([z.number(), z.string()], 'Write an integer or text.')))
    .min(1)
    .optional()
    .describe('The only values allowed. For integers and strings.'),
  regex: z.string().max(500).optional().describe('An unanchored RE2 pattern. For strings.'),
  default: scalar.optional().describe('Without a default, the parameter is required.'),
  description: description.optional(),
});

export type Parameter = z.output<typeof parameter>;
