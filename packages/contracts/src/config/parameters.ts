import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { RE2JS } from 're2js';
import type { Violation } from '../errors.ts';
import { own } from './field-path.ts';
import { integerBounds, MAX_MATCHED_LENGTH, parameterSchema, type TakesParameters } from './parameter-schema.ts';
import { DIGITS, type Parameter, valueKindOf } from './parameter-types.ts';
import { bodyOf, type Message, type MessageBody, mapLeaves, placeholderName } from './template.ts';

export type Params = Record<string, unknown>;

/** Throws on what RE2 cannot match in linear time, such as a back-reference. */
export function linearRegExp(pattern: string): { size: number; test(text: string): boolean; toString(): string } {
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  return {
    size: compiled.programSize(),
    // A character is at most two code units; the schema's maxLength names the limit to the caller.
    test: (text) => text.length <= 2 * MAX_MATCHED_LENGTH && compiled.matcher(text).find(),
    // Ajv tells patterns apart by this.
    toString: () => pattern,
  };
}

const regExp = Object.assign((pattern: string) => linearRegExp(pattern), { code: 're2js' });
const validators = new WeakMap<TakesParameters, ValidateFunction>();

// An Ajv instance keeps all that it ever compiled, so each exposure has its own, which goes when the exposure does.
function validatorOf(exposure: TakesParameters): ValidateFunction {
  const validate =
    validators.get(exposure) ??
    new Ajv({
      allErrors: true,
      allowUnionTypes: true,
      ownProperties: true,
      meta: false,
      validateSchema: false,
      code: { regExp },
    }).compile(parameterSchema(exposure));
  validators.set(exposure, validate);
  return validate;
}

/** Checks a caller's parameters against `parameterSchema`, and fills in the defaults. */
export function checkParameters(
  exposure: TakesParameters,
  given: Params = {},
): { params: Params; violations: Violation[] } {
  const params = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, toApi(value)]));
  const declared = Object.entries(exposure.parameters);
  for (const [name, parameter] of declared) {
    if (own(params, name) === undefined && parameter.default !== undefined) params[name] = parameter.default;
  }

  const validate = validatorOf(exposure);
  const errors = validate(params) ? [] : (validate.errors ?? []);
  const violations = [
    ...errors.map((error) => toViolation(error, exposure)),
    ...declared.flatMap(([name, parameter]) => checkDigits(name, parameter, own(params, name))),
  ];
  return { params, violations };
}

function toApi(value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

function toViolation(error: ErrorObject, { parameters }: TakesParameters): Violation {
  const { keyword, params, instancePath, message = 'is not allowed' } = error;
  if (keyword === 'required') return violation(String(params.missingProperty), 'required', 'is required');
  if (keyword === 'additionalProperties') {
    const names = Object.keys(parameters).join(', ') || 'none';
    return violation(String(params.additionalProperty), 'unknown', `is not a parameter; this command takes ${names}`);
  }
  const advice = keyword === 'enum' ? `must be one of ${JSON.stringify(params.allowedValues)}` : message;
  return violation(instancePath.slice(1), keyword, advice);
}

// JSON Schema cannot bound an integer that is written as a string, so the schema states those bounds in words.
function checkDigits(name: string, parameter: Parameter, value: unknown): Violation[] {
  if (typeof value !== 'string' || !parameter.type.endsWith('int64') || !DIGITS.test(value)) return [];
  const bounds = integerBounds(parameter);
  if (bounds && BigInt(value) < bounds.min) return [violation(name, 'minimum', `must be >= ${bounds.min}`)];
  if (bounds && BigInt(value) > bounds.max) return [violation(name, 'maximum', `must be <= ${bounds.max}`)];
  return [];
}

function violation(name: string, rule: string, message: string): Violation {
  return { field: `params.${name}`, rule, message };
}

/** An integer that the API carries as a decimal string becomes a bigint, which a frame writes as bare digits. */
export function wireValue<T>({ type }: Parameter, value: T): T | bigint {
  return typeof value === 'string' && valueKindOf(type) === 'integer' && DIGITS.test(value) ? BigInt(value) : value;
}

/** Checked parameters as the `invoke` and `publish` frames carry them. */
export function wireParameters({ parameters }: TakesParameters, params: Params): Params {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, parameter]) => [name, wireValue(parameter, own(params, name))]),
  );
}

/** The ROS message of a command with checked parameters, or of a `failsafe`. Integers beyond 2^53 are bigint. */
export function renderMessage(
  { messages }: { messages: Record<string, MessageBody> },
  { message, parameters = {} }: { message?: Message } & Partial<TakesParameters>,
  params: Params = {},
): MessageBody {
  const body = bodyOf(messages, message);
  if (!body) throw new Error(`There is no shared message ${JSON.stringify(message)}.`);

  const values = wireParameters({ parameters }, params);
  return mapLeaves(body, (leaf) => {
    const name = placeholderName(leaf);
    const value = name === undefined ? leaf : own(values, name);
    if (value === undefined) throw new Error(`There is no value for the parameter "${name}".`);
    return value;
  });
}
