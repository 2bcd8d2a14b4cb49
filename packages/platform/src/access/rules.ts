import { batched, type Database, type Tx } from '@fleetless/db';
import { LRUCache } from 'lru-cache';
import { type Caller, isId } from '../operation/index.ts';
import { ADMIN_GRANT, adminGrantOf, type Grant, grantOf, NO_GRANT, rightsOn, robotsOfApp } from './grants.ts';
import { loadRobots, type PublishedRobot } from './published.ts';

/** An org's roles and robots, each loaded when first needed and kept for as long as the access version stands. */
export interface OrgRules {
  version: number;
  fleet: FleetRules;
  grantsOf(caller: Caller): Promise<Grant[]>;
  /** The robots that these grants give, in the order of their ids. */
  robotsUnder(grants: Grant[]): Promise<readonly PublishedRobot[]>;
}

/** The part that is as large as the fleet. It outlasts changes to roles and assignments. */
interface FleetRules {
  version: number;
  robot(id: string): Promise<PublishedRobot | undefined>;
  robots(): Promise<PublishedRobot[]>;
  attachedTo(appId: string): Promise<ReadonlySet<string>>;
}

type Read = <T>(work: (db: Tx) => Promise<T>) => Promise<T>;

const MAX_ORGS = 2000;

/**
 * The gate reads the org's access version on every request, and triggers raise it in the transaction of every change.
 * Whatever is loaded after that read is at least as new, so a change applies to the very next request.
 */
export function createRulesCache(database: Database): (caller: Caller) => OrgRules {
  const orgs = new LRUCache<string, OrgRules>({ max: MAX_ORGS });
  return ({ orgId, accessVersion, fleetVersion }) => {
    const known = orgs.get(orgId);
    if (known?.version === accessVersion) return known;
    const read: Read = (work) => database.inOrg(orgId, work);
    const fleet = known?.fleet.version === fleetVersion ? known.fleet : createFleetRules(fleetVersion, read);
    const rules = createOrgRules(accessVersion, fleet, read);
    orgs.set(orgId, rules);
    return rules;
  };
}

function createFleetRules(version: number, read: Read): FleetRules {
  const robots = remembered(() => read((db) => loadRobots(db)));
  // After a change, everyone's next call loads at once, so they share their queries.
  const robot = remembered(
    batched(async (ids: string[]) => {
      const byId = new Map((await read((db) => loadRobots(db, ids.filter(isId)))).map((one) => [one.id, one]));
      return ids.map((id) => byId.get(id));
    }),
  );

  const attachedTo = remembered((appId: string) => read((db) => robotsOfApp(db, appId)));
  return { version, robot, robots: () => robots('all'), attachedTo };
}

function createOrgRules(version: number, fleet: FleetRules, read: Read): OrgRules {
  const roleGrant = remembered(async (id: string) => {
    const role = await read((db) => db.role.findUnique({ where: { id } }));
    return role ? grantOf(role, await fleet.attachedTo(role.app_id)) : NO_GRANT;
  });
  const appGrant = remembered(async (appId: string) => adminGrantOf(await fleet.attachedTo(appId)));
  const assignments = batched(async (ids: string[]) => {
    const select = { user_id: true, app_id: true, role_id: true };
    const rows = await read((db) => db.assignment.findMany({ where: { user_id: { in: ids } }, select }));
    const byUser = Map.groupBy(rows, (row) => row.user_id);
    return ids.map((id) => byUser.get(id) ?? []);
  });
  const grantsOfMember = remembered(async (key: string) => {
    const [userId = '', appId] = key.split(' ');
    const assigned = (await assignments(userId))?.filter(({ app_id }) => !appId || app_id === appId) ?? [];
    return Promise.all(assigned.map(({ role_id }) => roleGrant(role_id)));
  });
  const granted = async (grants: Grant[]): Promise<PublishedRobot[]> =>
    (await fleet.robots()).filter((robot) => rightsOn(grants, robot.id));
  const grantedByOne = remembered((grant: Grant) => granted([grant]));

  return {
    version,
    fleet,
    robotsUnder(grants) {
      if (grants[0] === ADMIN_GRANT) return fleet.robots();
      return grants[0] && grants.length === 1 ? grantedByOne(grants[0]) : granted(grants);
    },
    async grantsOf({ actor, tier, connection }) {
      const appId = connection?.appId;
      if (connection?.roleId) return [await roleGrant(connection.roleId)];
      if (tier) return [appId ? await appGrant(appId) : ADMIN_GRANT];
      if (!actor.id) return [];
      return await grantsOfMember(appId ? `${actor.id} ${appId}` : actor.id);
    },
  };
}

/** Loads each key once. A failure is tried again, and a miss is forgotten so that made-up ids cannot fill the memory. */
function remembered<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const known = new Map<Key, Promise<T>>();
  function start(key: Key): Promise<T> {
    const value = load(key);
    value.then(
      (loaded) => loaded === undefined && known.delete(key),
      () => known.delete(key),
    );
    return value;
  }
  return (key) => known.getOrInsertComputed(key, start);
}
