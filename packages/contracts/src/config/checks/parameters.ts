import { RE2JSException } from 're2js';
import { integerBounds, MAX_MATCHED_LENGTH } from '../parameter-schema.ts';
import { DIGITS, FLOAT32_MAX, INTEGER_RANGES, type Parameter, valueKindOf } from '../parameter-types.ts';
import { linearRegExp } from '../parameters.ts';
import type { Path } from '../template.ts';
import { error, type Findings } from './finding.ts';
import type { Outline } from './outline.ts';

const APPLIES_TO = {
  min_value: ['integer', 'number'],
  max_value: ['integer', 'number'],
  enum: ['integer', 'string'],
  regex: ['string'],
};

const MAX_PATTERN_SIZE = 2500;
/** What all the patterns of a document may cost to try out, in steps of the matcher. */
const PATTERN_BUDGET = 20_000_000;
const STEPS_PER_COMPILED_INSTRUCTION = 100;

type Matcher = (text: string) => boolean;

export function* checkDeclaredParameters({ entries }: Outline): Findings {
  const budget = { steps: PATTERN_BUDGET };
  for (const { path, parameters } of entries) {
    for (const [name, parameter] of parameters) {
      if (parameter) yield* checkParameter([...path, 'parameters', name], parameter, budget);
    }
  }
}

function* checkParameter(path: Path, parameter: Parameter, budget: { steps: number }): Findings {
  const kind = valueKindOf(parameter.type) ?? '';
  const misplaced = Object.entries(APPLIES_TO).filter(([key, kinds]) => key in parameter && !kinds.includes(kind));
  for (const [key] of misplaced) {
    yield error([...path, key], 'not_applicable', `"${key}" does not apply to ${parameter.type}. Remove it.`);
  }
  if (misplaced.length > 0) return;

  yield* checkBounds(path, parameter);

  const matches = matcherOf(parameter, budget);
  if (typeof matches === 'string') {
    yield error([...path, 'regex'], 'invalid_regex', matches);
    return;
  }
  for (const [index, value] of (parameter.enum ?? []).entries()) {
    const objection = objectionTo(value, parameter, matches);
    if (objection) yield error([...path, 'enum', index], 'invalid_enum', `This value ${objection}.`);
  }
  const { default: fallback, enum: allowed } = parameter;
  if (fallback === undefined) return;
  const isListed = allowed?.some((value) => value === fallback) ?? true;
  const objection = isListed ? objectionTo(fallback, parameter, matches) : 'is not in the enum';
  if (objection) yield error([...path, 'default'], 'invalid_default', `The default ${objection}.`);
}

function* checkBounds(path: Path, parameter: Parameter): Findings {
  const { type, min_value = -Infinity, max_value = Infinity } = parameter;
  const [least, most] = INTEGER_RANGES[type] ?? floatRange(type);
  for (const key of ['min_value', 'max_value'] as const) {
    const bound = parameter[key];
    if (bound === undefined) continue;
    const value = typeof bound === 'string' ? BigInt(bound) : bound;
    if (typeof bound === 'string' && !type.endsWith('int64')) {
      yield error([...path, key], 'invalid_bounds', 'Write a number without quotes, and a huge one like 1e20.');
    } else if (value < least || value > most) {
      yield error([...path, key], 'invalid_bounds', `${type} goes from ${least} to ${most}. Keep the bound within.`);
    }
  }
  const { min, max } = integerBounds(parameter) ?? { min: Number(min_value), max: Number(max_value) };
  if (min > max) yield error(path, 'invalid_bounds', 'No value lies between min_value and max_value.');
}

function floatRange(type: string): [number, number] {
  return type === 'float32' ? [-FLOAT32_MAX, FLOAT32_MAX] : [-Infinity, Infinity];
}

/** Gives the reason instead, where the pattern cannot be used. */
function matcherOf(
  { regex, enum: allowed = [], default: fallback }: Parameter,
  budget: { steps: number },
): Matcher | string {
  const tooCostly = 'The patterns of this document cost too much to check. Use fewer, or smaller repeat counts.';
  if (regex === undefined) return () => true;
  if (budget.steps < 0) return tooCostly;
  try {
    const pattern = linearRegExp(regex);
    budget.steps -= pattern.size * STEPS_PER_COMPILED_INSTRUCTION;
    if (pattern.size > MAX_PATTERN_SIZE) return 'This pattern is too large. Use smaller repeat counts.';
    budget.steps -= pattern.size * [...allowed, fallback].join('').length;
    return budget.steps < 0 ? tooCostly : (text) => pattern.test(text);
  } catch (cause) {
    if (!(cause instanceof RE2JSException)) throw cause;
    return `Patterns use RE2 syntax, which has no back-references or look-around: ${cause.message}.`;
  }
}

// Compiling each command's schema to ask this would take seconds for a large document.
function objectionTo(value: unknown, parameter: Parameter, matches: Matcher): string | undefined {
  const { type, regex, min_value, max_value } = parameter;
  const bounds = integerBounds(parameter);
  if (bounds) {
    const isDigits = typeof value === 'string' && DIGITS.test(value) && !Number.isSafeInteger(Number(value));
    if (!Number.isSafeInteger(value) && !isDigits) return 'is not a whole number';
    return outside(BigInt(String(value)), bounds.min, bounds.max);
  }
  if (typeof value !== valueKindOf(type)) return `is not a ${type}`;
  if (typeof value === 'number') {
    const [least, most] = floatRange(type);
    return outside(value, Number(min_value ?? least), Number(max_value ?? most));
  }
  if (typeof value !== 'string' || regex === undefined) return undefined;
  return value.length <= MAX_MATCHED_LENGTH && matches(value) ? undefined : 'does not match the regex';
}

function outside<T extends number | bigint>(value: T, min: T, max: T): string | undefined {
  if (value < min) return `is below ${min}`;
  return value > max ? `is above ${max}` : undefined;
}
