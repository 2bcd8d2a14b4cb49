import type { Json } from '../harness/clients.ts';

/** As they go on the wire, since no encoder would write most of them. */
export const BAD_TEXT = [
  '',
  '%00',
  '%ED%A0%80%FF%',
  encodeURIComponent('\u202e\u200d𝕏İ\'"<%_\\$1\r\n'),
  '__proto__',
  '-1e999',
  'https://[',
  'x'.repeat(1900),
];

/** All of them when CI is set. Otherwise every third, which still gives each field a few. */
export const share = <Case>(cases: Case[]) => cases.filter((_, index) => process.env.CI || index % 3 === 0);

/** An undefined field is one that a valid request leaves out. */
export type Fields = Record<string, string | undefined>;

const pairsOf = (fields: Fields) =>
  Object.entries(fields).map(([name, value]) => (value === undefined ? [] : [`${name}=${encodeURIComponent(value)}`]));

export const encodeFields = (fields: Fields) => pairsOf(fields).flat().join('&');

/** Forms or queries: each field with each bad value, left out, and repeated, while the others stay as they are. */
export function spoilFields(valid: Fields): string[] {
  const pairs = pairsOf(valid);
  const bodies = Object.keys(valid).flatMap((name, place) =>
    [...BAD_TEXT.map((bad) => [`${name}=${bad}`]), [], [...pairs[place]!, `${name}=x`, `${name}[a]=x`]].map((changed) =>
      pairs.with(place, changed).flat().join('&'),
    ),
  );
  return share(bodies);
}

/** Headers, in the same way. They are Latin-1, and hold no NUL and no line break. */
export function spoilHeaders(valid: Record<string, string>): Record<string, string>[] {
  return Object.entries(valid).flatMap(([name, value]) =>
    ['', '%00', '%FF%', 'ÿ\t"', `${value}, ${value}`, value + '9'.repeat(1000)].map((bad) => ({
      ...valid,
      [name]: bad,
    })),
  );
}

/** The value with one of its parts replaced at a time, mostly by something that still fits the part's type. */
export function spoilJson(value: Json): Json[] {
  if (typeof value === 'string') return ['', 'a\0b\ud800\u202e', '__proto__', 'x'.repeat(3000)];
  if (typeof value === 'number') return [-1, 2 ** 31, Number.MAX_SAFE_INTEGER, 1e308];
  if (typeof value === 'boolean') return [!value];
  if (Array.isArray(value)) return [[], ...value.flatMap(spoilJson).map((item) => [item, item])];
  const parts = Object.entries(value).flatMap(([key, part]) =>
    spoilJson(part).map((bad) => ({ ...value, [key]: bad })),
  );
  return [null, { '\0\ud800': value, toString: 1 }, ...parts];
}

export const nested = (depth: number): Json => (depth === 0 ? 1 : { a: [nested(depth - 1)] });

/** Just under the 2 MiB that a body or a frame may have. */
export const NEARLY_TOO_LARGE = 2 * 2 ** 20 - 4096;

/** Where `withFlood` puts its list. */
export const FLOOD = '(flood)';

/** JSON at the limit on size, with as many items as fit. Empty objects cost most: each lacks every field. */
export function withFlood(value: Json, item = '{}') {
  const list = `[${`${item},`.repeat(NEARLY_TOO_LARGE / (item.length + 1) - 1)}${item}]`;
  return JSON.stringify(value).replace(`"${FLOOD}"`, list);
}
