import type { Alert, DatapointExposure } from '@fleetless/contracts/config';
import { own } from '@fleetless/contracts/config';
import { numberOf } from '@fleetless/contracts/frames';
import { z } from 'zod';
import { type PublishedRobot, shown } from '../access/index.ts';
import { timestamp } from '../operation/index.ts';

/** Between the two thresholds, and on a value that says nothing (null, NaN), an alert stays as it was. */
export function isFiring({ condition: { fire_at, resolve_at } }: Alert, value: unknown, wasFiring: boolean): boolean {
  if (value === null || (value === 'NaN' && fire_at !== 'NaN')) return wasFiring;
  if (resolve_at === undefined) return value === fire_at;

  const number = numberOf(value);
  const threshold = Number(fire_at);
  if (number === undefined) return wasFiring;
  if (threshold > resolve_at) return wasFiring ? number > resolve_at : number >= threshold;
  return wasFiring ? number < resolve_at : number <= threshold;
}

export function datapointOf(robot: PublishedRobot | undefined, slug: string): DatapointExposure | undefined {
  const exposure = robot?.exposures.get(slug);
  return exposure?.kind === 'datapoint' ? exposure : undefined;
}

/** The alert of that key, unless it has been removed or switched off since its state was stored. */
export function enabledAlert(datapoint: DatapointExposure | undefined, key: string): Alert | undefined {
  const alert = datapoint && own(datapoint.alerts, key);
  return alert?.enabled ? alert : undefined;
}

export const alertRecord = z.object({
  slug: z.string(),
  alert: z.string(),
  name: z.string(),
  severity: z.enum(['warning', 'error']),
  since: timestamp,
  value: shown.describe('The value that fired or resolved it.'),
});
