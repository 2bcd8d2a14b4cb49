import { join } from 'node:path';
import { type Program, startProgram } from './processes.ts';
import type { Tenant } from './tenant.ts';

/** What the nth robot reports, so that an answer can be checked. */
export function batteryOf(index: number): number {
  return (index % 100) + 0.5;
}

/** The tenant's robots, connected from a process of their own. robots.ts has the lines that it answers to. */
export function connectFleet(
  port: number,
  { robotIds, robotTokenPrefix }: Pick<Tenant, 'robotIds' | 'robotTokenPrefix'>,
): Promise<Program> {
  return startProgram(join(import.meta.dirname, 'robots.ts'), [
    `ws://127.0.0.1:${port}/bridge`,
    robotTokenPrefix,
    String(robotIds.length),
  ]);
}
