export interface PathSegment {
  name: string;
  /** `every` is written `[]`, and only `personal` paths may have it. */
  index?: number | 'every';
}

export const FIELD_PATH = /^[A-Za-z_]\w*(?:\[\d{1,9}\])?(?:\.[A-Za-z_]\w*(?:\[\d{1,9}\])?)*$/;
export const PERSONAL_PATH = /^(?:\[\d{0,9}\]|[A-Za-z_]\w*(?:\[\d{0,9}\])?)(?:\.[A-Za-z_]\w*(?:\[\d{0,9}\])?)*$/;

/**
 * Splits `poses[0].position.x`, or gives null for what is no path. A value that is itself a list is entered with a
 * leading `[0]` or `[]`, which is a segment with an empty name.
 */
export function parseFieldPath(path: string): PathSegment[] | null {
  if (!PERSONAL_PATH.test(path)) return null;
  return path.split('.').map((segment) => {
    const [name = '', index] = segment.split(/[[\]]/);
    if (index === undefined) return { name };
    return { name, index: index === '' ? 'every' : Number(index) };
  });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record's own entry: `constructor` is a fine slug or field name, and must not find `Object`. */
export function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The part of a value at a path, or undefined where there is none. Parse the path once when it is used often. */
export function selectField(value: unknown, path: string | PathSegment[]): unknown {
  const segments = typeof path === 'string' ? parseFieldPath(path) : path;
  return segments?.reduce(enter, value);
}

function enter(value: unknown, { name, index }: PathSegment): unknown {
  const fields = isRecord(value) ? value : {};
  const field = name === '' ? value : own(fields, name);
  if (index === undefined) return field;
  return Array.isArray(field) && index !== 'every' ? field[index] : undefined;
}
