import type { TypeField } from '../../frames/graph.ts';
import { DIGITS } from '../parameter-types.ts';
import type { Guard } from '../schema.ts';
import { didYouMean, error, type Findings, quote, warning } from './finding.ts';
import type { Entry, Outline } from './outline.ts';
import { fits, kindOfField, kindOfValue, lookUp, messageOf, type Types, valueOf } from './ros-types.ts';

/** A guard or a `personal` path that cannot match protects nothing, or blocks for ever. */
export function* checkGuards({ entries }: Outline, types: Types): Findings {
  const datapoints = new Map(entries.filter(({ kind }) => kind === 'datapoint').map((entry) => [entry.slug, entry]));
  for (const entry of entries) {
    for (const { path, guard } of entry.guards) {
      const objection = objectionToGuard(guard, datapoints, types);
      if (objection) yield error(path, 'invalid_guard', objection);
    }
    for (const [name, alert] of entry.alerts) {
      const { fire_at, resolve_at } = alert?.condition ?? {};
      const objection = objectionToComparison(entry, types, resolve_at === undefined ? fire_at : undefined);
      if (alert && objection) yield error([...entry.path, 'alerts', name, 'condition'], 'invalid_condition', objection);
    }
    yield* checkPersonal(entry, types);
  }
}

function objectionToGuard(guard: Guard, datapoints: Map<string, Entry>, types: Types): string | undefined {
  const { datapoint: slug, equals, above, below } = guard;
  if ([equals, above, below].filter((test) => test !== undefined).length !== 1) {
    return 'A guard has exactly one of "equals", "above" and "below".';
  }
  if (slug === 'robot_details') return 'A guard cannot read robot_details, which admins write. Use a robot topic.';
  if (slug === 'bridge_state') return 'bridge_state is a map, and a guard compares one value. Use a robot topic.';

  const datapoint = datapoints.get(slug);
  if (!datapoint) return `There is no datapoint ${quote(slug)}.${didYouMean(slug, [...datapoints.keys()])}`;
  if (!('field' in datapoint.written)) {
    return `${quote(slug)} is a whole message, and a guard compares one value. Give it a "field".`;
  }
  return objectionToComparison(datapoint, types, equals);
}

/** Without a value to be equal to, the comparison is with a threshold. */
function objectionToComparison(datapoint: Entry, types: Types, equalTo: unknown): string | undefined {
  const kind = kindOfDatapoint(datapoint, types);
  const isHuge = typeof equalTo === 'string' && DIGITS.test(equalTo) && !Number.isSafeInteger(Number(equalTo));
  const canMatch = equalTo === undefined ? fits(kind, 'number') : fits(kindOfValue(equalTo), kind);
  if (canMatch || (isHuge && kind === 'integer')) return undefined;
  return `${quote(datapoint.slug)} holds a value of the kind "${kind}", so this can never match.`;
}

function kindOfDatapoint(datapoint: Entry, types: Types): string | undefined {
  const { scale, offset } = datapoint.numeric ?? {};
  if (scale !== undefined || offset !== undefined) return 'number';
  const value = valueOf(types, datapoint);
  return typeof value === 'object' && datapoint.field !== undefined ? kindOfField(value) : undefined;
}

function* checkPersonal(entry: Entry, types: Types): Findings {
  if (!Array.isArray(entry.personal)) return;
  const value = maskedValue(entry, types);
  for (const [index, path] of entry.personal.entries()) {
    const at = [...entry.path, 'personal', index];
    const found = value && lookUp(value, path);
    if (typeof found === 'string') {
      yield error(at, 'invalid_personal', `This would mask nothing. ${found}`);
    } else if (!value && entry.numeric) {
      yield error(at, 'invalid_personal', 'A number has no fields. Write "personal: true" to mask it.');
    } else if (!value && entry.field !== undefined && `${path}.`.startsWith(`${entry.field}.`)) {
      const message = `Paths start inside ${quote(entry.field)}. Leave that out, or write "personal: true" for all of it.`;
      yield warning(at, 'invalid_personal', message);
    }
  }
}

/** The fields that a mask can meet: a datapoint's value, or a job's parameters, feedback and result. */
function maskedValue(entry: Entry, types: Types): TypeField | undefined {
  const definition = types.get(entry.type ?? '');
  if (!definition || definition.kind === 'msg') {
    const value = valueOf(types, entry);
    return typeof value === 'object' ? value : undefined;
  }
  const parameters = [...entry.parameters].map(
    ([name, parameter]): TypeField => ({ name, type: parameter?.type ?? '', array: false, fields: null }),
  );
  const answers = definition.kind === 'srv' ? definition.response : [...definition.result, ...definition.feedback];
  return messageOf(entry.slug, [...parameters, ...answers]);
}
