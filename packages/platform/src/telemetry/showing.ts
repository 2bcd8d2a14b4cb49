import type { DatapointExposure } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import type { z } from 'zod';
import type { PublishedRobot, RobotAccess, Shown } from '../access/index.ts';
import { quoted } from '../runtime/index.ts';
import { type alertRecord, datapointOf, enabledAlert } from './alerts.ts';
import { definitionOf, type Latest, personalOf } from './latest.ts';
import type { Firing } from './telemetry.ts';

export async function grantedDatapoint(robots: RobotAccess, robotId: string, slug: string): Promise<DatapointExposure> {
  const { exposure } = await robots.exposure(robotId, slug);
  if (exposure.kind === 'datapoint') return exposure;
  const message = `${quoted(slug)} is of the kind ${exposure.kind}, not a datapoint. robot_describe gives each slug's kind.`;
  throw new Refusal('wrong_kind', message, { slug, kind: exposure.kind });
}

/** The value, unless it was received under an earlier definition of the datapoint. */
export function current(latest: Latest | undefined, datapoint: DatapointExposure): Latest | undefined {
  return datapoint.builtin || latest?.definition === definitionOf(datapoint) ? latest : undefined;
}

export function showValue(
  robots: RobotAccess,
  robotId: string,
  datapoint: DatapointExposure,
  { value, personal }: Pick<Latest, 'value' | 'personal'>,
  field?: string,
): Shown {
  return robots.show(value, { robotId, slug: datapoint.slug, personal: personalOf(personal, datapoint) }, field);
}

/** Undefined for an alert that is no longer configured, or whose datapoint the caller is not granted. */
export function showAlert(
  robots: RobotAccess,
  robot: PublishedRobot,
  state: Firing,
): z.input<typeof alertRecord> | undefined {
  const datapoint = datapointOf(robot, state.slug);
  const alert = enabledAlert(datapoint, state.alert);
  if (!datapoint || !alert || !robots.rightsOn(robot.id, state.slug)) return undefined;
  return {
    slug: state.slug,
    alert: state.alert,
    name: alert.name ?? state.alert,
    severity: alert.severity,
    since: new Date(state.at),
    value: showValue(robots, robot.id, datapoint, state),
  };
}

export function maskedField(robotId: string, slug: string): Refusal {
  const message = `${quoted(slug)} holds personal data, which your role may not filter or aggregate on. Ask an admin for personal_data.`;
  return new Refusal('forbidden', message, { robot_id: robotId, slug });
}
