import type { Violation } from '@fleetless/contracts/errors';
import type { Group, Tx } from '@fleetless/db';
import type { z } from 'zod';
import { quoted } from '../runtime/index.ts';
import type { roleGrants } from './assignment.ts';

type RoleGrants = z.output<typeof roleGrants>;

export interface NamedRole {
  id: string;
  name: string;
  app: { id: string; name: string };
}

/** Those of the wanted roles that exist, in apps of this group. */
export function findRoles(db: Tx, group: Group, wanted: RoleGrants): Promise<NamedRole[]> {
  return db.role.findMany({
    where: { id: { in: wanted.map(({ role_id }) => role_id) }, app: { group_id: group.id } },
    select: { id: true, name: true, app: { select: { id: true, name: true } } },
    orderBy: { id: 'asc' },
  });
}

export function faultsIn(list: string, wanted: RoleGrants, roles: NamedRole[]): Violation[] {
  return wanted.flatMap(({ app_id, role_id }, index): Violation[] => {
    const field = `${list}[${index}]`;
    if (!roles.some((role) => role.id === role_id && role.app.id === app_id)) {
      return [{ field, rule: 'enum', message: 'must name an app of the group, and a role of that app' }];
    }
    const repeated = wanted.findIndex((other) => other.app_id === app_id) < index;
    return repeated
      ? [{ field, rule: 'uniqueItems', message: 'names an app again; a person has one role in each' }]
      : [];
  });
}

export function roleInApp(role: NamedRole): string {
  return `${quoted(role.name)} in ${quoted(role.app.name)}`;
}
