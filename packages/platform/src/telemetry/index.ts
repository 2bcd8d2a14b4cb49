import { readHistory } from './operations/history.ts';
import { listRobots } from './operations/list.ts';
import { describeRobot, readDatapoint } from './operations/read.ts';
import type { Telemetry } from './telemetry.ts';

export { listAlerts } from './operations/alerts.ts';
export { createTelemetry } from './telemetry.ts';

export const telemetryOperations = [listRobots, describeRobot, readDatapoint, readHistory] as const;

declare module '../operation/context.ts' {
  interface Services {
    telemetry: Telemetry;
  }
}
