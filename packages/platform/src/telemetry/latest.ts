import type { DatapointExposure, Personal } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { digestOf } from '../runtime/index.ts';

/** A datapoint's last known value. */
export interface Latest {
  value: unknown;
  /** When we received it. Robots' clocks are often wrong. */
  at: number;
  definition: string;
  /** The paths that it was recorded under. */
  personal: Personal | null;
}

const definitions = new WeakMap<DatapointExposure, string>();

/** A digest of what gives a value its meaning. A value of another definition is never shown as this datapoint's. */
export function definitionOf(datapoint: DatapointExposure): string {
  return definitions.getOrInsertComputed(datapoint, ({ topic, type, field, numeric }) =>
    digestOf([topic, type, field, numeric?.scale ?? 1, numeric?.offset ?? 0]),
  );
}

export const MAX_SURVEY_CHARACTERS = 16 * 2 ** 20;

/** A thousand robots with a laser scan each must not be read into one answer. */
export function checkSurveySize(characters: number): void {
  if (characters <= MAX_SURVEY_CHARACTERS) return;
  const message =
    'These values come to more than 16 MiB. Ask for fewer robots, or read large ones with datapoint_read.';
  throw new Refusal('too_large', message);
}

export const storedPersonal = z.union([z.literal(true), z.array(z.string())]).nullable();

/** What was personal when a value was recorded stays so, and what is personal now is masked in older values too. */
export function personalOf(recorded: Personal | null, { personal }: { personal?: Personal }): Personal | null {
  if (!recorded || !personal || recorded === personal) return recorded ?? personal ?? null;
  return recorded === true || personal === true ? true : [...recorded, ...personal];
}
