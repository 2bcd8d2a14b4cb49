import { setImmediate } from 'node:timers/promises';
import type { Cluster } from '../cluster/index.ts';
import type { Runtime } from '../runtime/index.ts';
import { createIntrospector, type Introspector } from './introspection.ts';
import { createAdmission } from './link/admission.ts';
import { createRobotLoader } from './link/configuration.ts';
import { createEvents, type Events } from './link/events.ts';
import { HeldLinks, type Keeper } from './link/held.ts';
import type { Link, Socket } from './link/link.ts';
import type { FleetParts } from './link/parts.ts';
import { reconcile } from './link/reconcile.ts';
import { followReports } from './link/reports.ts';
import { createRouting, OFFLINE, type OnHolder } from './link/routing.ts';
import { BEAT_MS, Session } from './link/session.ts';
import { repeat } from './repeat.ts';
import { type LinkState, stateOf } from './status.ts';

/** The robots that are connected, to this replica or another. Features register with it while the platform opens. */
export interface Fleet {
  /** For the door: takes a new socket, and gives what must be told of it. */
  accept(socket: Socket): Pick<Session, 'receive' | 'control'> & { closed(code: number): void };
  on: Events['on'];
  /** Gives the function that finds a link's state. */
  keep<State>(keeper: Keeper<State>): (link: Link) => State;
  /** The links of this replica. */
  links(): Link[];
  /**
   * Gives a function that runs `handler`, at most once, on the replica that holds the robot's current socket. It
   * answers `OFFLINE` when there is none, and is `unavailable` when the holder cannot be reached.
   */
  onHolder: OnHolder;
  /** Gives a function that runs `handler` on every replica, with the org's links there by robot id. */
  gather<In, Out>(
    name: string,
    handler: (links: ReadonlyMap<string, Link>, input: In) => Out | Promise<Out>,
  ): (orgId: string, input: In) => Promise<Out[]>;
  /** Which of these robots are online. */
  online(orgId: string, robotIds: string[]): Promise<Set<string>>;
  /** How the links of those that are online stand. */
  states(orgId: string, robotIds: string[]): Promise<Map<string, LinkState>>;
  introspector: Introspector;
  /**
   * Call it after the commit that published for a robot, rotated its token or deleted it, or without a robot, deleted
   * the org. It never fails: a replica that does not hear of the change finds it within seconds.
   */
  changed(orgId: string, robotId?: string): Promise<void>;
  /** Pings every link, and closes the sockets that have been silent too long. It runs by itself every two seconds. */
  beat(): Promise<void>;
  /** Sends the robots elsewhere, and saves what was known of them. */
  close(): Promise<void>;
}

const RECONCILE_MS = 5000;
const PINGS_AT_ONCE = 100;
const GOING_AWAY = 1001;

export function createFleet(runtime: Runtime, cluster: Cluster): Fleet {
  const { log, database } = runtime;
  const events = createEvents(log);
  const held = new HeldLinks(runtime, events);
  const parts: FleetParts = { ...runtime, cluster, events, held, loadRobot: createRobotLoader(database) };
  const admit = createAdmission(parts);
  const onHolder = createRouting(parts);
  const sessions = new Set<Session>();
  let closing = false;
  followReports(parts);

  const gather: Fleet['gather'] = (name, handler) => {
    const ask = cluster.gather(name, ([orgId, input]: [string, Parameters<typeof handler>[1]]) =>
      handler(held.ofOrg(orgId), input),
    );
    return (orgId, input) => ask([orgId, input]);
  };
  const isHeld = onHolder('robots.held', (_link, _input: null) => true);
  const heldAmong = gather('robots.online', (links, ids: string[]) => ids.filter((id) => links.has(id)));
  const statesAmong = gather('robots.states', (links, ids: string[]) =>
    ids.flatMap((id) => links.get(id) ?? []).map(stateOf),
  );
  const reconcileEverywhere = gather('robots.changed', (links, robotId: string | undefined) =>
    reconcile(parts, robotId === undefined ? [...links.values()] : [links.get(robotId) ?? []].flat()),
  );

  async function beat(): Promise<void> {
    for (const [index, session] of [...sessions].entries()) {
      session.beat();
      if ((index + 1) % PINGS_AT_ONCE === 0) await setImmediate();
    }
  }
  const stops = [
    repeat(BEAT_MS, beat, log, 'Robots were not pinged'),
    repeat(RECONCILE_MS, () => reconcile(parts, held.all()), log, 'Links were not compared with the database'),
  ];
  const sendAway = (session: Session): Promise<void> => session.end(GOING_AWAY, 'The server is shutting down');

  return {
    accept(socket) {
      const session = new Session(parts, admit, socket);
      sessions.add(session);
      if (closing) void sendAway(session);
      return {
        receive: (data, binary) => session.receive(data, binary),
        control: () => session.control(),
        closed: (code) => void session.end(code, '').then(() => sessions.delete(session)),
      };
    },
    on: events.on,
    keep: (keeper) => held.keep(keeper),
    links: () => held.all(),
    onHolder,
    gather,
    async online(orgId, robotIds) {
      const [first, second] = robotIds;
      if (first === undefined) return new Set();
      if (second === undefined) return new Set((await isHeld(orgId, first, null)) === OFFLINE ? [] : robotIds);
      return new Set((await heldAmong(orgId, robotIds)).flat());
    },
    states: async (orgId, robotIds) =>
      new Map((await statesAmong(orgId, robotIds)).flat().map((state) => [state.robotId, state])),
    introspector: createIntrospector(runtime, onHolder),
    async changed(orgId, robotId) {
      await reconcileEverywhere(orgId, robotId).catch((error: unknown) =>
        log.warn({ err: error, robot_id: robotId }, "A robot's change has not reached every replica yet"),
      );
    },
    beat,
    async close() {
      closing = true;
      await Promise.all([...stops.map((stop) => stop()), ...[...sessions].map(sendAway)]);
      await held.allLeft();
    },
  };
}
