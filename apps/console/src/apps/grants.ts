export interface Grant {
  robot_id: string;
  slugs: string[];
}

export const EVERY_ROBOT = '*';

export function slugsByRobot(grants: Grant[]): Map<string, Set<string>> {
  const grouped = [...Map.groupBy(grants, (grant) => grant.robot_id)];
  return new Map(grouped.map(([robotId, same]) => [robotId, new Set(same.flatMap((grant) => grant.slugs))]));
}

/** Taking away a robot's last slug takes its grant too, since even an empty one would list the robot. */
export function withSlugs(grants: Grant[], robot_id: string, slugs: string[], on: boolean): Grant[] {
  const before = slugsByRobot(grants).get(robot_id) ?? new Set();
  const after = on ? before.union(new Set(slugs)) : before.difference(new Set(slugs));
  const others = grants.filter((grant) => grant.robot_id !== robot_id);
  return after.size > 0 ? [...others, { robot_id, slugs: [...after] }] : others;
}
