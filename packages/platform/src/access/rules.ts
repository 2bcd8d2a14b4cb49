import type { Database, Tx } from '@fleetless/db';
import { LRUCache } from 'lru-cache';
import { type Caller, isId } from '../operation/index.ts';
import { ADMIN_GRANT, adminGrantOfApp, type Grant, grantOfRole } from './grants.ts';
import { loadRobots, type PublishedRobot } from './published.ts';

/** An org's roles and robots, each loaded when first needed and kept for as long as the access version stands. */
export interface OrgRules {
  version: number;
  grantsOf(caller: Caller): Promise<Grant[]>;
  robot(id: string): Promise<PublishedRobot | undefined>;
  robots(): Promise<PublishedRobot[]>;
}

const MAX_ORGS = 2000;

/**
 * The gate reads the org's access version on every request, and triggers raise it in the transaction of every change.
 * Whatever is loaded after that read is at least as new, so a change applies to the very next request.
 */
export function createRulesCache(database: Database): (caller: Caller) => OrgRules {
  const orgs = new LRUCache<string, OrgRules>({ max: MAX_ORGS });
  return ({ orgId, accessVersion }) => {
    const known = orgs.get(orgId);
    if (known?.version === accessVersion) return known;
    const rules = createOrgRules(accessVersion, (work) => database.inOrg(orgId, work));
    orgs.set(orgId, rules);
    return rules;
  };
}

function createOrgRules(version: number, read: <T>(work: (db: Tx) => Promise<T>) => Promise<T>): OrgRules {
  const roleGrant = remembered((roleId) => read((db) => grantOfRole(db, roleId)));
  const appGrant = remembered((appId) => read((db) => adminGrantOfApp(db, appId)));
  const assignments = remembered((userId) =>
    read((db) => db.assignment.findMany({ where: { user_id: userId }, select: { app_id: true, role_id: true } })),
  );
  const robots = remembered(() => read((db) => loadRobots(db)));
  const robot = remembered(async (id) => (isId(id) ? (await read((db) => loadRobots(db, [id])))[0] : undefined));

  return {
    version,
    robot,
    robots: () => robots('all'),
    async grantsOf({ actor, tier, connection }) {
      const appId = connection?.appId;
      if (connection?.roleId) return [await roleGrant(connection.roleId)];
      if (tier) return [appId ? await appGrant(appId) : ADMIN_GRANT];

      const grants: Grant[] = [];
      for (const { app_id, role_id } of actor.id ? await assignments(actor.id) : []) {
        if (!appId || app_id === appId) grants.push(await roleGrant(role_id));
      }
      return grants;
    },
  };
}

/** Loads each key once. A failure is tried again, and a miss is forgotten so that made-up ids cannot fill the memory. */
function remembered<T>(load: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key) => {
    let value = known.get(key);
    if (!value) {
      value = load(key);
      known.set(key, value);
      value.then(
        (loaded) => loaded === undefined && known.delete(key),
        () => known.delete(key),
      );
    }
    return value;
  };
}
