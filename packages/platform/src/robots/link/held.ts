import type { Runtime } from '../../runtime/index.ts';
import type { Events } from './events.ts';
import type { Link } from './link.ts';

/** What a feature keeps in memory for each link, and carries over to the robot's next one through the database. */
export interface Keeper<State> {
  /** Runs before `hello_ok`, after the last link's `save`. If it fails, the robot is asked to try again. */
  restore(link: Link): Promise<State>;
  /** Runs when the link has closed. The robot is not called offline until it is done, so it must take no locks. */
  save(state: State): Promise<void>;
}

const NONE: ReadonlyMap<string, Link> = new Map();

/** The links that this replica holds. */
export class HeldLinks {
  readonly #runtime: Runtime;
  readonly #events: Events;
  readonly #byOrg = new Map<string, Map<string, Link>>();
  readonly #leaving = new Map<string, Promise<void>>();
  readonly #keepers: { restore(link: Link): Promise<unknown>; save(link: Link): Promise<void> }[] = [];

  constructor(runtime: Runtime, events: Events) {
    this.#runtime = runtime;
    this.#events = events;
  }

  ofOrg(orgId: string): ReadonlyMap<string, Link> {
    return this.#byOrg.get(orgId) ?? NONE;
  }

  all(): Link[] {
    return [...this.#byOrg.values()].flatMap((links) => [...links.values()]);
  }

  keep<State>(keeper: Keeper<State>): (link: Link) => State {
    const states = new WeakMap<Link, State>();
    function stateOf(link: Link): State {
      const state = states.get(link);
      if (state === undefined) throw new Error('This link was opened before its keeper was registered.');
      return state;
    }
    this.#keepers.push({
      restore: async (link) => states.set(link, await keeper.restore(link)),
      save: (link) => keeper.save(stateOf(link)),
    });
    return stateOf;
  }

  async restore(link: Link): Promise<void> {
    await Promise.all(this.#keepers.map((keeper) => keeper.restore(link)));
  }

  add(link: Link): void {
    this.#byOrg.getOrInsert(link.orgId, new Map()).set(link.robotId, link);
  }

  close(link: Link, code: number, reason: string): void {
    if (!link.isOpen) return;
    link.end(code, reason);
    const links = this.#byOrg.get(link.orgId);
    links?.delete(link.robotId);
    if (links?.size === 0) this.#byOrg.delete(link.orgId);

    this.#runtime.log.debug({ robot_id: link.robotId, code }, 'A robot disconnected');
    this.#leaving.set(link.robotId, this.#leave(link));
    this.#events.emit('close', link, { code });
  }

  /** Resolves when the database has all that the robot's last link here knew. */
  async left(robotId: string): Promise<void> {
    await this.#leaving.get(robotId);
  }

  async allLeft(): Promise<void> {
    await Promise.all(this.#leaving.values());
  }

  /** Records what the bridge has applied and, once the link has closed, that nobody holds the robot. */
  report(link: Link): Promise<void> {
    const { database, clock } = this.#runtime;
    return database.crossTenant.links.report({
      robot_id: link.robotId,
      link_id: link.id,
      disconnected_at: link.isOpen ? null : new Date(clock.now()),
      applied_version: link.applied?.version ?? null,
      apply_errors: link.applied?.errors ?? [],
    });
  }

  async #leave(link: Link): Promise<void> {
    const warn = (error: unknown): void =>
      this.#runtime.log.warn({ err: error, robot_id: link.robotId }, "A robot's last state was not saved");
    await Promise.all(this.#keepers.map((keeper) => keeper.save(link).catch(warn)));
    await this.report(link).catch(warn);
    this.#leaving.delete(link.robotId);
  }
}
