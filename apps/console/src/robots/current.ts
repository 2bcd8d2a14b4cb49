import type { Output } from '../api/client.ts';
import { provided } from '../ui/provided.ts';

export type Exposure = Output<'GET /api/robots/:robot_id/datasheet'>['exposures'][number];

export const [RobotContext, useRobot] = provided<Output<'GET /api/robots/:robot_id'>>();
