import { z } from 'zod';
import { visible } from '../runtime/index.ts';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

export function isId(text: string): boolean {
  return UUID.test(text);
}

/** A record's id in an input. The pattern stays out of the JSON Schema, which models pay for by the character. */
export function id(description: string): z.ZodString {
  return z
    .string()
    .toLowerCase()
    .refine(isId, { error: 'must be an id from a list, which is a UUID', params: { rule: 'pattern' } })
    .describe(description);
}

/** The robot tools take any text here: what names no granted robot is `forbidden`, whatever it looks like. */
export const robotId = z.string().max(100).describe('The id of a robot, from robots_list.');

export function slug(description: string): z.ZodString {
  return z.string().max(100).describe(description);
}

/** A name that people choose. */
export function label(description: string): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(100)
    .refine((text) => text === '' || (visible(text).trim() !== '' && !/\p{Cc}/u.test(text)), {
      error: 'must be one line of visible text',
      params: { rule: 'pattern' },
    })
    .describe(description);
}

/** Addresses are compared without case or surrounding spaces. */
export function normalEmail(address: string): string {
  return address.trim().toLowerCase();
}

export function email(description: string): z.ZodString {
  return z
    .string()
    .overwrite(normalEmail)
    .max(254)
    .refine((text) => z.regexes.html5Email.test(text), {
      error: 'must be an email address',
      params: { rule: 'pattern' },
    })
    .describe(description);
}

/** A time in an output. */
export const timestamp = z.codec(z.date(), z.string().meta({ format: 'date-time' }), {
  decode: (date) => date.toISOString(),
  encode: (text) => new Date(text),
});

/** A top-level field of an output that is shown this once. A receipt holds null in its place. */
export const shownOnce = z.string().nullable().describe('Shown this once; null when the answer is replayed.');
