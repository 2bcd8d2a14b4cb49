import { LRUCache } from 'lru-cache';
import { type Cluster, NotDelivered } from '../../cluster/index.ts';
import type { Link } from './link.ts';
import type { FleetParts } from './parts.ts';

/** The answer when no replica holds the robot. The handler has not run. */
export const OFFLINE = Symbol('offline');

export type OnHolder = <In, Out>(
  name: string,
  handler: (link: Link, input: In) => Out | Promise<Out>,
) => (orgId: string, robotId: string, input: In) => Promise<Out | typeof OFFLINE>;

/** The answer of a replica, or undefined if it has died. One that lives and cannot be reached is `unavailable`. */
export async function unlessDead<T>(cluster: Cluster, replica: number, answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof NotDelivered && !(await cluster.peers()).includes(replica)) return undefined;
    throw error;
  }
}

export function createRouting({ cluster, held, database }: FleetParts): OnHolder {
  // Only a hint, which saves a query: the replica that is asked knows whether it holds the robot.
  const lastHolders = new LRUCache<string, number>({ max: 100_000 });

  return <In, Out>(name: string, handler: (link: Link, input: In) => Out | Promise<Out>) => {
    const ask = cluster.handle(name, async ([orgId, robotId, input]: [string, string, In]) => {
      if (!held.ofOrg(orgId).has(robotId)) await held.left(robotId);
      const link = held.ofOrg(orgId).get(robotId);
      return link && { output: await handler(link, input) };
    });

    async function route(orgId: string, robotId: string, input: In): Promise<Out | typeof OFFLINE> {
      const guess = lastHolders.get(robotId) ?? cluster.self;
      const guessed = await ask(guess, [orgId, robotId, input]).catch(ignoreUndelivered);
      if (guessed) return guessed.output;
      lastHolders.delete(robotId);

      const holder = cluster.shared ? (await database.crossTenant.links.byRobot(robotId))?.replica : undefined;
      const answer = holder ? await unlessDead(cluster, holder, ask(holder, [orgId, robotId, input])) : undefined;
      if (!holder || !answer) return OFFLINE;
      lastHolders.set(robotId, holder);
      return answer.output;
    }

    return async (orgId: string, robotId: string, input: In) => {
      const link = held.ofOrg(orgId).get(robotId);
      return link ? handler(link, input) : route(orgId, robotId, input);
    };
  };
}

function ignoreUndelivered(error: unknown): undefined {
  if (!(error instanceof NotDelivered)) throw error;
}
