import { encode, Token, Type } from 'cborg';
import { type Field, fieldsOf, isFloat } from './definitions.ts';

// Written apart from the bridge's own codec, so that a mistake in that cannot cancel itself out here.

class Bare {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

export function readJson(text: string) {
  return JSON.parse(text, (_key, value, context?: { source?: string }) =>
    /^-?\d{16,}$/.test(context?.source ?? '') ? BigInt(context!.source!) : value,
  );
}

export function writeJson(value: unknown): string {
  if (value instanceof Bare) return value.text;
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(writeJson).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  return `{${Object.entries(value)
    .map(([key, member]) => `"${key}": ${writeJson(member)}`)
    .join(', ')}}`;
}

function mapFields(type: string, message: unknown, convert: (field: Field, value: unknown) => unknown): unknown {
  const values = message as Record<string, unknown>;
  const entries = fieldsOf(type)!.map((field) => {
    const value = values[field.name];
    if (!fieldsOf(field.type)) return [field.name, convert(field, value)];
    const nested = (item: unknown) => mapFields(field.type, item, convert);
    return [field.name, Array.isArray(value) ? value.map(nested) : nested(value)];
  });
  return Object.fromEntries(entries);
}

/** A non-finite float becomes null, except in a fixed-size array, where it stays bare. */
export function forJson(type: string, message: unknown): unknown {
  return mapFields(type, message, ({ type: primitive, isArray, arrayLength }, value) => {
    if (isArray && primitive === 'uint8') return Buffer.from(value as Uint8Array).toString('base64');
    return arrayLength && isFloat(primitive) ? (value as number[]).map((item) => new Bare(String(item))) : value;
  });
}

export function cborFrame(topic: string, type: string, message: unknown): Uint8Array {
  const msg = mapFields(type, message, ({ type: primitive, isArray, arrayLength }, value) => {
    if (arrayLength) throw new Error("'numpy.ndarray' object has no attribute 'get_fields_and_field_types'");
    return isArray && primitive === 'float32' ? Float32Array.from(value as number[]) : value;
  });
  const tagged = (array: Float32Array) => [
    new Token(Type.tag, 85),
    new Token(Type.bytes, new Uint8Array(array.buffer)),
  ];
  return encode({ op: 'publish', topic, msg }, { typeEncoders: { Float32Array: tagged } });
}

/** With a `total` that is fractional, as Python 3's division leaves it. */
export function fragments(text: string, size: number, id: number): string[] {
  if (text.length <= size) return [text];
  const total = (text.length - 1) / size + 1;
  return Array.from({ length: Math.ceil(text.length / size) }, (_, num) =>
    JSON.stringify({ op: 'fragment', id, data: text.slice(num * size, (num + 1) * size), num, total }),
  );
}
