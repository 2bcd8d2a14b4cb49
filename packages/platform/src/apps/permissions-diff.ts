import { z } from 'zod';
import { type PublishedRobot, storedGrants } from '../access/index.ts';
import { counted } from '../runtime/index.ts';

export const permissions = z.object({
  grants: storedGrants,
  capabilities: z.object({ action_history: z.boolean(), assets: z.boolean() }),
  bulk_commands: z.boolean(),
  personal_data: z.boolean(),
});

export type Permissions = z.infer<typeof permissions>;

type Slugs = Map<string, Set<string>>;

interface RobotSlugs {
  robot_id: string;
  robot_name: string;
  slugs: string[];
}

interface PermissionsDiff {
  inWords: string;
  preview: {
    added: RobotSlugs[];
    removed: RobotSlugs[];
    turned_on: string[];
    turned_off: string[];
    /** Granted, but in no published configuration: a typing slip, or a slug that is yet to come. */
    not_exposed: RobotSlugs[];
  };
}

export function diffPermissions(before: Permissions, after: Permissions, robots: PublishedRobot[]): PermissionsDiff {
  const names = new Map(robots.map((robot) => [robot.id, robot.name]));
  const exposed: Slugs = new Map(robots.map((robot) => [robot.id, new Set(robot.exposures.keys())]));
  exposed.set('*', new Set(robots.flatMap((robot) => [...robot.exposures.keys()])));

  // A robot that is new on one side counts even without slugs, since naming it makes it visible.
  const beyond = (these: Slugs, those: Slugs): RobotSlugs[] =>
    [...these]
      .map(([robot_id, slugs]) => ({
        robot_id,
        robot_name: names.get(robot_id) ?? 'every robot of the app',
        slugs: [...slugs.difference(those.get(robot_id) ?? new Set())],
      }))
      .filter(({ robot_id, slugs }) => slugs.length > 0 || !those.has(robot_id));

  const [had, has] = [slugsOf(before), slugsOf(after)];
  const preview = {
    added: beyond(has, had),
    removed: beyond(had, has),
    turned_on: [...flagsOf(after).difference(flagsOf(before))],
    turned_off: [...flagsOf(before).difference(flagsOf(after))],
    not_exposed: beyond(has, exposed),
  };
  const steps = [
    preview.added.length > 0 && `grant ${slugsInWords(preview.added)}`,
    preview.removed.length > 0 && `take away ${slugsInWords(preview.removed)}`,
    preview.turned_on.length > 0 && `turn on ${preview.turned_on.join(' and ')}`,
    preview.turned_off.length > 0 && `turn off ${preview.turned_off.join(' and ')}`,
  ];
  return { preview, inWords: steps.filter(Boolean).join(', ') || 'change nothing' };
}

function slugsOf({ grants }: Permissions): Slugs {
  const byRobot = Map.groupBy(grants, (grant) => grant.robot_id);
  return new Map([...byRobot].map(([robotId, same]) => [robotId, new Set(same.flatMap((grant) => grant.slugs))]));
}

function flagsOf({ capabilities, bulk_commands, personal_data }: Permissions): Set<string> {
  const flags = Object.entries({ ...capabilities, bulk_commands, personal_data });
  return new Set(flags.filter(([, on]) => on).map(([name]) => name));
}

function slugsInWords(entries: RobotSlugs[]): string {
  const slugs = new Set(entries.flatMap((entry) => entry.slugs));
  const everyRobot = entries.some((entry) => entry.robot_id === '*');
  return `${counted(slugs.size, 'slug')} on ${everyRobot ? 'every robot of the app' : counted(entries.length, 'robot')}`;
}
