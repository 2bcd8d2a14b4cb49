import { batched, type Database, type Tx } from '@fleetless/db';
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
  const robots = remembered(() => read((db) => loadRobots(db)));
  // After a change, everyone's next call loads at once, so these two share their queries.
  const assignments = remembered(
    batched(async (ids: string[]) => {
      const select = { user_id: true, app_id: true, role_id: true };
      const rows = await read((db) => db.assignment.findMany({ where: { user_id: { in: ids } }, select }));
      const byUser = Map.groupBy(rows, (row) => row.user_id);
      return ids.map((id) => byUser.get(id) ?? []);
    }),
  );
  const robot = remembered(
    batched(async (ids: string[]) => {
      const byId = new Map((await read((db) => loadRobots(db, ids.filter(isId)))).map((one) => [one.id, one]));
      return ids.map((id) => byId.get(id));
    }),
  );

  return {
    version,
    robot,
    robots: () => robots('all'),
    async grantsOf({ actor, tier, connection }) {
      const appId = connection?.appId;
      if (connection?.roleId) return [await roleGrant(connection.roleId)];
      if (tier) return [appId ? await appGrant(appId) : ADMIN_GRANT];

      const grants: Grant[] = [];
      for (const { app_id, role_id } of (actor.id && (await assignments(actor.id))) || []) {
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
