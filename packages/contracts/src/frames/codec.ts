import { z } from 'zod';
import { type BridgeFrame, type BridgeFrameInput, bridgeFrame } from './from-bridge.ts';
import { type PlatformFrame, platformFrame } from './from-platform.ts';
import { parseExactly, parseJson, stringifyJson } from './json.ts';

/** A frame that cannot be read. The receiver logs it, drops it and carries on. Its message quotes no values. */
export class BadFrame extends Error {
  override readonly name = 'BadFrame';
}

export function encodeFrame(frame: PlatformFrame | BridgeFrameInput): string {
  return stringifyJson(frame);
}

/** Gives undefined for a type that this version does not know, and throws `BadFrame` for a malformed one. */
export const parseBridgeFrame: (text: string) => BridgeFrame | undefined = frameParser(bridgeFrame, parseJson);

/** Gives undefined for a type that this version does not know, and throws `BadFrame` for a malformed one. */
export const parsePlatformFrame: (text: string) => PlatformFrame | undefined = frameParser(platformFrame, parseExactly);

type FrameSchema<Frame> = z.ZodType<Frame> & { options: readonly { shape: { type: { value: string } } }[] };

function frameParser<Frame>(schema: FrameSchema<Frame>, parse: typeof parseJson): (text: string) => Frame | undefined {
  const known = new Set(schema.options.map((option) => option.shape.type.value));
  return (text) => {
    const json = readObject(text, parse);
    return known.has(json.type) ? conform(schema, json) : undefined;
  };
}

export function readObject(text: string, parse = parseJson): { type: string } {
  let json: unknown;
  try {
    json = parse(text);
  } catch (error) {
    // A SyntaxError quotes the text, which may hold a token.
    throw new BadFrame(error instanceof RangeError ? error.message : 'The frame is not JSON');
  }
  if (!hasType(json)) throw new BadFrame('The frame is not an object with a "type"');
  return json;
}

function hasType(json: unknown): json is { type: string } {
  return typeof json === 'object' && json !== null && 'type' in json && typeof json.type === 'string';
}

/**
 * Makes zod stop at the first fault of a wrong type or an aborting check, as its `validate` does. To describe each of
 * the million that fit in two megabytes takes seconds and gigabytes.
 */
export const UNTIL_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export function conform<Frame>(schema: z.ZodType<Frame>, json: { type: string }): Frame {
  const { data, error } = schema.safeParse(json, UNTIL_FIRST_FAULT);
  if (!error) return data;
  const [first] = error.issues;
  throw new BadFrame(
    `Malformed ${json.type.slice(0, 40)} at ${z.core.toDotPath(first?.path ?? [])}: ${first?.message}`,
  );
}
