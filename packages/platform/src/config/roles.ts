import { isDeepStrictEqual as same } from 'node:util';
import type { Tx } from '@fleetless/db';
import type { z } from 'zod';
import { storedGrants } from '../access/index.ts';
import { type Change, definitionsOf, type Renames } from './weakening.ts';

type Grants = z.output<typeof storedGrants>;

export interface RoleChange {
  role_id: string;
  role: string;
  app: string;
  gains: string[];
  loses: string[];
}

export interface RolesPlan {
  /** The roles that reach more or less of the robot afterwards. A renamed slug is neither. */
  changes: RoleChange[];
  /** Lets grants follow the renamed slugs. */
  apply(): Promise<void>;
}

export async function planRoles(db: Tx, robot_id: string, { current, next, renames }: Change): Promise<RolesPlan> {
  // From the robot outwards, so that the org's other apps and roles are never read.
  const attachments = await db.appRobot.findMany({
    where: { robot_id },
    select: {
      app: {
        select: { name: true, roles: { select: { id: true, name: true, grants: true }, orderBy: { id: 'asc' } } },
      },
    },
    orderBy: { app_id: 'asc' },
  });
  const rows = attachments.flatMap(({ app }) => app.roles.map((role) => ({ ...role, app })));
  const roles = rows.map((role) => {
    const grants = storedGrants.parse(role.grants);
    return { ...role, grants, followed: follow(grants, robot_id, renames) };
  });

  const [before, after] = [definitionsOf(current), definitionsOf(next)];
  const changes = roles.map(({ id, name, app, grants, followed }): RoleChange => {
    const reached = [...slugsOn(grants, robot_id).intersection(before)];
    const had = new Set(reached.map((slug) => renames.get(slug) ?? slug));
    const has = slugsOn(followed, robot_id).intersection(after);
    return { role_id: id, role: name, app: app.name, gains: [...has.difference(had)], loses: [...had.difference(has)] };
  });

  return {
    changes: changes.filter(({ gains, loses }) => gains.length + loses.length > 0),
    async apply() {
      for (const { id, grants, followed } of roles) {
        if (!same(grants, followed)) await db.role.update({ where: { id }, data: { grants: followed } });
      }
    },
  };
}

function slugsOn(grants: Grants, robotId: string): Set<string> {
  return new Set(
    grants.filter(({ robot_id }) => robot_id === robotId || robot_id === '*').flatMap(({ slugs }) => slugs),
  );
}

/** A grant on "*" stays as it is for the other robots, so this robot gets the new slug by name. */
function follow(grants: Grants, robot_id: string, renames: Renames): Grants {
  const renamed = [...slugsOn(grants, robot_id)].flatMap((slug) => renames.get(slug) ?? []);
  if (renamed.length === 0) return grants;

  const named = grants.filter((grant) => grant.robot_id === robot_id).flatMap(({ slugs }) => slugs);
  const slugs = new Set([...named.map((slug) => renames.get(slug) ?? slug), ...renamed]);
  return [...grants.filter((grant) => grant.robot_id !== robot_id), { robot_id, slugs: [...slugs] }];
}
