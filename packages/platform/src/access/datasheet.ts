import {
  APPROVAL_LEVELS,
  type ApprovalLevel,
  type Exposure,
  isCommand,
  parameterSchema,
} from '@fleetless/contracts/config';
import { z } from 'zod';
import { type Grant, rightsOn } from './grants.ts';
import { highestLevel } from './levels.ts';
import type { PublishedRobot } from './published.ts';

export const exposureSheet = z.object({
  slug: z.string(),
  kind: z.enum(['datapoint', 'service', 'action', 'publisher', 'camera']),
  description: z.string().nullable(),
  unit: z.string().nullable(),
  decimals: z.int().nullable(),
  input_schema: z.record(z.string(), z.unknown()).nullable(),
  approval: z.enum(APPROVAL_LEVELS).nullable(),
  danger: z.string().nullable(),
});

export const datasheet = z.object({
  robot_id: z.string(),
  robot_name: z.string(),
  online: z.boolean(),
  capabilities: z.object({ action_history: z.boolean(), assets: z.boolean() }),
  exposures: z.array(exposureSheet),
});

/** What these grants give on a robot: the answer of robot_describe, and each entry of a role's preview. */
export function datasheetOf(
  grants: Grant[],
  robot: PublishedRobot,
  { online, floor }: { online: boolean; floor: ApprovalLevel },
): z.input<typeof datasheet> {
  const { action_history = false, assets = false } = rightsOn(grants, robot.id) ?? {};
  return {
    robot_id: robot.id,
    robot_name: robot.name,
    online,
    capabilities: { action_history, assets },
    exposures: [...robot.exposures.values()]
      .filter(({ slug }) => rightsOn(grants, robot.id, slug))
      .map((exposure) => sheetOf(exposure, floor)),
  };
}

function sheetOf(exposure: Exposure, floor: ApprovalLevel): z.input<typeof exposureSheet> {
  const numeric = exposure.kind === 'datapoint' ? exposure.numeric : undefined;
  const command = isCommand(exposure) ? exposure : undefined;
  return {
    slug: exposure.slug,
    kind: exposure.kind,
    description: exposure.description ?? null,
    unit: numeric?.unit ?? null,
    decimals: numeric?.decimals ?? null,
    input_schema: command ? parameterSchema(command) : null,
    approval: command ? highestLevel(command.approval, floor) : null,
    danger: command?.danger ?? null,
  };
}
