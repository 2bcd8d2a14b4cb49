import { DIGITS, FLOAT32_MAX, INTEGER_RANGES, type Parameter, valueKindOf } from './parameter-types.ts';

export interface TakesParameters {
  parameters: Record<string, Parameter>;
}

export type ParameterSchema = {
  type: 'object';
  properties: Record<string, Record<string, unknown>>;
  required: string[];
  additionalProperties: false;
};

/** A linear-time match still costs the length of the text times the size of the pattern. */
export const MAX_MATCHED_LENGTH = 10_000;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** The JSON Schema of a command's parameters: what callers are shown, and what their calls are checked against. */
export function parameterSchema({ parameters }: TakesParameters): ParameterSchema {
  const entries = Object.entries(parameters);
  return {
    type: 'object',
    properties: Object.fromEntries(entries.map(([name, parameter]) => [name, propertySchema(parameter)])),
    required: entries.filter(([, parameter]) => parameter.default === undefined).map(([name]) => name),
    additionalProperties: false,
  };
}

function propertySchema(parameter: Parameter): Record<string, unknown> {
  const keywords = {
    type: valueKindOf(parameter.type),
    description: parameter.description,
    enum: parameter.enum,
    default: parameter.default,
    ...limitsOf(parameter),
  };
  return Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== undefined));
}

function limitsOf(parameter: Parameter): Record<string, unknown> {
  const { type, regex, min_value, max_value, description = '' } = parameter;
  if (regex !== undefined) return { pattern: regex, maxLength: MAX_MATCHED_LENGTH };

  const bounds = integerBounds(parameter);
  if (!bounds) {
    const limit = type === 'float32' ? FLOAT32_MAX : undefined;
    return { minimum: min_value ?? (limit && -limit), maximum: max_value ?? limit };
  }

  const { min, max } = bounds;
  if (min >= -SAFE && max <= SAFE) return { minimum: Number(min), maximum: Number(max) };
  return {
    type: ['integer', 'string'],
    minimum: Number(min > -SAFE ? min : -SAFE),
    maximum: Number(max < SAFE ? max : SAFE),
    pattern: DIGITS.source,
    description: `${description} From ${min} to ${max}; beyond 2^53, send the digits as a string.`.trim(),
  };
}

/** The author's bounds within those of the type; undefined for a parameter that is no integer. */
export function integerBounds({ type, min_value, max_value }: Parameter): { min: bigint; max: bigint } | undefined {
  const range = INTEGER_RANGES[type];
  if (!range) return undefined;
  const min = BigInt(typeof min_value === 'number' ? Math.ceil(min_value) : (min_value ?? range[0]));
  const max = BigInt(typeof max_value === 'number' ? Math.floor(max_value) : (max_value ?? range[1]));
  return { min: min > range[0] ? min : range[0], max: max < range[1] ? max : range[1] };
}
