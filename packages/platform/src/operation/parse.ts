import { invalid, Refusal, type Violation } from '@fleetless/contracts/errors';
import { UNTIL_FIRST_FAULT } from '@fleetless/contracts/frames';
import type { z } from 'zod';
import { oneLine } from '../runtime/index.ts';

const MAX_DEPTH = 64;
// No honest request breaks this many rules, and a megabyte of faults must not become ten megabytes of answer.
const MAX_VIOLATIONS = 200;
const MAX_VALUES_FULLY_JUDGED = 20_000;

/** The validated input, or a `validation_error` that lists every violation. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, raw: unknown): z.output<Schema> {
  const violations: Violation[] = [];
  const isHuge = findUnstorable(raw, [], violations) > MAX_VALUES_FULLY_JUDGED || violations.length >= MAX_VIOLATIONS;
  const result = schema.safeParse(raw, isHuge ? UNTIL_FIRST_FAULT : undefined);
  if (result.success && violations.length === 0) return result.data;

  const issues = result.error?.issues.slice(0, MAX_VIOLATIONS) ?? [];
  throw invalid([...issues.flatMap((issue) => toViolations(issue, raw)), ...violations].slice(0, MAX_VIOLATIONS));
}

/**
 * PostgreSQL stores neither a NUL nor half of a surrogate pair, and a copy of an object loses its `__proto__`. Gives the
 * number of values that it has looked at.
 */
function findUnstorable(value: unknown, path: PropertyKey[], violations: Violation[]): number {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    violations.push({ field: fieldName(path), rule: 'pattern', message: 'must not hold a NUL or a lone surrogate' });
  }
  if (typeof value !== 'object' || value === null) return 1;
  if (path.length >= MAX_DEPTH) {
    throw new Refusal('too_large', `The input is nested more than ${MAX_DEPTH} levels deep. Send something flatter.`);
  }
  let seen = 1;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    if (violations.length >= MAX_VIOLATIONS) break;
    path.push(key);
    if (key === '__proto__')
      violations.push({ field: fieldName(path), rule: 'unknown', message: 'is not a known field' });
    findUnstorable(key, path, violations);
    seen += findUnstorable(inner, path, violations);
    path.pop();
  }
  return seen;
}

function toViolations(issue: z.core.$ZodIssue, raw: unknown): Violation[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MAX_VIOLATIONS)
      .map((key) => ({ field: fieldName([...issue.path, key]), rule: 'unknown', message: 'is not a known field' }));
  }
  const field = fieldName(issue.path);
  const given = issue.path.reduce((value, key): unknown => Reflect.get(Object(value), key), raw);
  if (given === undefined && issue.code !== 'custom') return [{ field, rule: 'required', message: 'is required' }];
  return [{ field, rule: ruleOf(issue), message: issue.message }];
}

/** Rules are named as JSON Schema names them. A refinement gives its own as `params.rule`. */
function ruleOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'too_small':
      return boundRule('min', issue.origin);
    case 'too_big':
      return boundRule('max', issue.origin);
    case 'invalid_value':
      return 'enum';
    case 'invalid_format':
    case 'invalid_key':
      return 'pattern';
    case 'custom':
      return typeof issue.params?.rule === 'string' ? issue.params.rule : 'invalid';
    default:
      return 'type';
  }
}

function boundRule(bound: 'min' | 'max', origin: string): string {
  if (origin === 'string') return `${bound}Length`;
  return origin === 'array' ? `${bound}Items` : `${bound}imum`;
}

function fieldName(path: PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${oneLine(String(key))}`));
  return steps.join('').replace(/^\./, '') || 'input';
}
