import { Refusal } from '@fleetless/contracts/errors';

export const MAX_TEXT_LENGTH = 80_000;

const ADVICE =
  'This answer was too long, so the parts below are cut. Ask for a part with `field` (like ranges[200] or pose.position) or a narrower filter, or use the REST API.';
const MAX_CUTS_LISTED = 20;
// Our own records have fewer fields than this, so they keep their shape.
const MIN_FIELDS = 32;

interface Cut {
  path: string;
  kept: number;
  total: number;
}

interface Bounds {
  characters: number;
  items: number;
}

// Text is cut before anything is left out.
const ATTEMPTS: Bounds[] = [
  ...[65_536, 16_384, 2048, 256].map((characters) => ({ characters, items: Number.POSITIVE_INFINITY })),
  ...[4096, 2048, 1024, 512, 256, 128, 64, 16, 4, 1].map((items) => ({ characters: 256, items })),
];

/** The answer within the limit of a tool's text, with a `shortened` field that says what was cut. */
export function shorten(answer: object): object {
  // A configuration's text stays whole: a model would send a shortened one back.
  const { source, ...rest }: { source?: unknown } = answer;
  if (typeof source === 'string' && JSON.stringify(rest).length <= MAX_TEXT_LENGTH) return answer;

  for (const bounds of ATTEMPTS) {
    const cuts: Cut[] = [];
    const kept = cutFields(rest, '', bounds, cuts);
    const shortened = { shortened: { advice: ADVICE, cuts: cuts.slice(0, MAX_CUTS_LISTED) }, ...kept };
    // The margin leaves room for a sentence that leads the text.
    if (JSON.stringify(shortened).length <= MAX_TEXT_LENGTH - 2000) return { ...shortened, source };
  }
  throw new Refusal('too_large', `The answer cannot be cut to ${MAX_TEXT_LENGTH} characters. Ask for a part of it.`);
}

function cut(value: unknown, path: string, bounds: Bounds, cuts: Cut[]): unknown {
  if (typeof value === 'string' && value.length > bounds.characters) {
    cuts.push({ path, kept: bounds.characters, total: value.length });
    return `${value.slice(0, bounds.characters).toWellFormed()}…`;
  }
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value)) return cutFields(value, `${path}.`, bounds, cuts);

  if (value.length > bounds.items) cuts.push({ path, kept: bounds.items, total: value.length });
  return value.slice(0, bounds.items).map((item, index) => cut(item, `${path}[${index}]`, bounds, cuts));
}

function cutFields(record: object, prefix: string, bounds: Bounds, cuts: Cut[]): object {
  const fields = Object.entries(record);
  const kept = Math.max(bounds.items, MIN_FIELDS);
  if (fields.length > kept) cuts.push({ path: prefix.slice(0, -1), kept, total: fields.length });
  return Object.fromEntries(
    fields.slice(0, kept).map(([name, inner]) => [name, cut(inner, prefix + name, bounds, cuts)]),
  );
}
