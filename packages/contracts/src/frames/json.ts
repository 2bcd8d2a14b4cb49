/** JSON as robots write it: with bare NaN and infinities, and with full 64-bit integers. */

const MAX_NESTING = 64;

// A string is matched whole so that nothing inside it is touched. Its closing quote is optional,
// which keeps the scan linear on a text that never closes it.
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity|-?\d[\d.eE+-]*/g;
const INTEGER = /^-?[1-9]\d*$/;

/**
 * Reads JSON and loses nothing. NaN and the infinities become the strings "NaN", "Infinity" and "-Infinity", and an
 * integer that a double cannot hold becomes its decimal string. Throws on anything else that is not JSON.
 */
export function parseJson(text: string): unknown {
  if (!text.includes('NaN') && !text.includes('Infinity')) {
    const plain: unknown = JSON.parse(text);
    if (!holdsHugeNumber(plain, 0)) return plain;
  }
  const exact: unknown = JSON.parse(text.replace(STRING_OR_NUMBER, quoteIfInexact));
  holdsHugeNumber(exact, 0); // For its nesting check.
  return exact;
}

/** What `parseJson` gave as a number, if it is one. The infinities and huge integers are text by then. */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^-?(?:Infinity|\d{16,})$/.test(value) ? Number(value) : undefined;
}

function quoteIfInexact(token: string): string {
  if (token.startsWith('"')) return token;
  if (token === 'NaN') return '"NaN"';
  const number = Number(token);
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return token;
  if (INTEGER.test(token)) return `"${token}"`;
  return Math.abs(number) === Infinity ? `"${number}"` : token;
}

/** Visits the whole value, so it is also where nesting is refused. */
function holdsHugeNumber(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  if (depth === MAX_NESTING) throw new RangeError(`JSON is nested deeper than ${MAX_NESTING} levels`);

  let found = false;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    found = holdsHugeNumber(member, depth + 1) || found;
  }
  return found;
}

/** Reads what `stringifyJson` wrote. A huge integer is a bigint again, and so stays apart from a text of digits. */
export function parseExactly(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown, { source = '' }: { source?: string } = {}) =>
    typeof value === 'number' && !Number.isSafeInteger(value) && INTEGER.test(source) ? BigInt(source) : value,
  );
}

/** Writes a bigint as bare digits, and NaN and the infinities as the strings that `parseJson` gives for them. */
export function stringifyJson(value: unknown): string {
  return JSON.stringify(value, writeExactly);
}

function writeExactly(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return JSON.rawJSON(value.toString());
  if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  // Left alone, 1e20 would be written as digits and read back as an integer.
  return Number.isFinite(value) ? JSON.rawJSON(value.toExponential()) : String(value);
}
