import { z } from 'zod';
import { SECTIONS } from '../exposures.ts';
import { isRecord } from '../field-path.ts';
import { type RobotConfig, robotConfig } from '../schema.ts';
import type { Path } from '../template.ts';
import { didYouMean, error, type Finding, type Findings, quote, warning } from './finding.ts';

const EXPOSED: string[] = Object.values(SECTIONS);
const HOSTED_KEYS = new Set(['role', 'access', 'low_bandwidth', 'live']);

/** Groups that mean nothing when they are left empty. An empty bound, `personal` or `message` is a mistake. */
const GROUPS = new Set([
  ...EXPOSED,
  'messages',
  'parameters',
  'interlocks',
  'warnings',
  'numeric',
  'retention',
  'chart',
  'alerts',
]);

const EXPECTED: Partial<Record<string, string>> = {
  string: 'text, in quotes if it looks like a number',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
  record: 'a map of names and their entries',
};

const CODES: Partial<Record<string, string>> = {
  invalid_key: 'invalid_name',
  invalid_type: 'wrong_type',
  too_big: 'out_of_range',
  too_small: 'out_of_range',
};

/** Far above any real document. zod reports every fault that it finds, and cannot hold many more than these. */
const MAX_VALUES = 40_000;
const MAX_KEYS = 1000;

export interface Shape {
  /** The document without empty groups and ignored keys. It may hold anything else. */
  document: Record<string, unknown>;
  config: RobotConfig | undefined;
  findings: Iterable<Finding>;
}

/** Checks each key and value by itself. */
export function checkShape(value: unknown): Shape {
  if (!isRecord(value)) return refused('wrong_type', 'The document is a map that starts with "fleetless: 1".');
  if (countValues(value, 0) > MAX_VALUES) {
    const limits = `at most ${MAX_VALUES} values, and ${MAX_KEYS} keys in one map`;
    return refused('too_large', `Outside its messages a document has ${limits}. Shorten it.`);
  }

  const ignored: Finding[] = [];
  const document = tidy(value, [], ignored);
  const { data, error: failure } = robotConfig.safeParse(document, { error: wording, reportInput: true });
  const findings = [failure?.issues.values().flatMap(toFindings) ?? [], ignored].values().flatMap((some) => some);
  return { document, config: data, findings };
}

function refused(code: string, message: string): Shape {
  return { document: {}, config: undefined, findings: [error([], code, message)] };
}

function countValues(value: unknown, depth: number): number {
  if (typeof value !== 'object' || value === null) return 1;
  const entries = Object.entries(value);
  if (isRecord(value) && entries.length > MAX_KEYS) return Infinity;
  return entries.reduce((sum, [key, member]) => {
    if (depth === 0 && key === 'messages' && isRecord(member)) return sum + Object.keys(member).length;
    // At depth 1 the key is a slug.
    return sum + (key === 'message' && depth !== 1 ? 1 : countValues(member, depth + 1));
  }, 1);
}

/** Visits the document, its sections of exposures, and their entries. */
function tidy(record: Record<string, unknown>, path: Path, ignored: Finding[]): Record<string, unknown> {
  const holdsSlugs = path.length === 1;
  const entries = Object.entries(record).flatMap(([key, value]): [string, unknown][] => {
    if (!holdsSlugs && HOSTED_KEYS.has(key)) {
      ignored.push(
        warning([...path, key], 'ignored_key', `"${key}" is a key of the hosted service. It has no effect.`),
      );
      return [];
    }
    if (!holdsSlugs && value === null && GROUPS.has(key)) return [];
    const goesOn = holdsSlugs || (path.length === 0 && EXPOSED.includes(key));
    return [[key, goesOn && isRecord(value) ? tidy(value, [...path, key], ignored) : value]];
  });
  return Object.fromEntries(entries);
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') return `Write ${EXPECTED[issue.expected] ?? issue.expected}.`;
  if (issue.code === 'invalid_value') return `Write one of ${issue.values.join(', ')}.`;
  if (issue.code === 'too_big') return `The most allowed is ${issue.maximum}${unitOf(issue.origin)}.`;
  if (issue.code === 'too_small') {
    return unitOf(issue.origin) ? 'This cannot be empty.' : `The least allowed is ${issue.minimum}.`;
  }
  // Only here is it known which keys the object takes, so they travel as the message.
  const { code, inst } = issue;
  return code === 'unrecognized_keys' && inst instanceof z.ZodObject ? Object.keys(inst.shape).join(', ') : undefined;
}

function unitOf(origin: string): string {
  if (origin === 'string') return ' characters';
  return origin === 'array' ? ' entries' : '';
}

function* toFindings(issue: z.core.$ZodIssue): Findings {
  const path = issue.path.filter((key) => typeof key !== 'symbol');
  const isMissing = issue.input === undefined && issue.code !== 'invalid_key';
  if (issue.code === 'unrecognized_keys' && path.at(-1) === 'credentials') {
    // A slip such as `{ password:secret }` makes the password a key, so these keys are never quoted.
    yield error(path, 'unknown_key', 'The only keys here are "username" and "password", each with ": " after it.');
  } else if (issue.code === 'unrecognized_keys') {
    for (const key of issue.keys) {
      const advice = didYouMean(key, issue.message.split(', ')) || ` The keys here are ${issue.message}.`;
      yield error([...path, key], 'unknown_key', `There is no key ${quote(key)} here.${advice}`);
    }
  } else if (isMissing) {
    yield error(path, 'missing_key', `"${path.at(-1)}" is required. ${issue.message}`);
  } else {
    yield error(path, CODES[issue.code] ?? 'invalid_value', issue.message);
  }
}
