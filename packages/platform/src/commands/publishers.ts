import { type Params, type PublisherExposure, wireParameters } from '@fleetless/contracts/config';
import type { ErrorBody } from '@fleetless/contracts/errors';
import { type AccessServices, hasPermission } from '../access/index.ts';
import type { Jobs } from '../jobs/index.ts';
import { type Fleet, type Link, robotOffline } from '../robots/index.ts';
import { quoted, type Runtime } from '../runtime/index.ts';
import type { Order } from './obstacles.ts';

/** Three messages in each failsafe timeout, so that one may be late. */
const REPEATS_PER_TIMEOUT = 3;

export interface Publication extends Order {
  params: Params;
  durationMs: number | undefined;
  /** Null for the operator's command line, whose access nobody can take away. */
  connectionId: string | null;
}

export interface Published {
  sent: number;
  /** Why it ended before its time. */
  stopped?: { code: string; message: string };
}

interface Hold {
  actorId: string | null;
  until: number;
  /** Ends the timed publish, while there is one. */
  stop?: (why: Published['stopped']) => void;
}

export interface Publishers {
  /** `busy` while somebody else holds the publisher. */
  heldAgainst(link: Link, order: Order): ErrorBody | undefined;
  /** Sends the first message at once, so the caller checks for obstacles just before. */
  publish(link: Link, publisher: PublisherExposure, publication: Publication): Promise<Published>;
  cancel(link: Link, slug: string): void;
}

type Parts = Runtime & AccessServices & { fleet: Fleet; jobs: Jobs };

const CANCELLED = { code: 'cancelled', message: 'It was ended by job_cancel.' };
const REPLACED = { code: 'cancelled', message: 'A newer publish of yours took its place.' };
const REVOKED = { code: 'forbidden', message: 'Your access to this publisher has ended.' };
const UNCHECKED = { code: 'unavailable', message: 'Your access could not be checked.' };
const SHUTDOWN = { code: 'unavailable', message: 'The server is shutting down.' };

/** Holds and timed publishes. They live and end with a link, so nothing resumes after a reconnect. */
export function createPublishers(
  { fleet, jobs, gate, robotsOf, clock, log }: Parts,
  obstacleTo: (link: Link, order: Order) => ErrorBody | undefined,
): Publishers {
  const holdsOf = fleet.keep({ restore: async () => new Map<string, Hold>(), save: async () => undefined });

  async function lostAccess(link: Link, { connectionId, slug }: Publication): Promise<Published['stopped']> {
    if (connectionId === null) return undefined;
    try {
      const caller = await gate.byConnection(connectionId);
      const granted = caller && (await robotsOf(caller)).rightsOn(link.robotId, slug);
      return granted && hasPermission(caller, 'robots:control') ? undefined : REVOKED;
    } catch (error) {
      log.warn({ err: error, robot_id: link.robotId }, 'A timed publish was ended');
      return UNCHECKED;
    }
  }

  async function publish(link: Link, publisher: PublisherExposure, publication: Publication): Promise<Published> {
    const { slug, actorId, params, durationMs } = publication;
    const message = wireParameters(publisher, params);
    const hold: Hold = { actorId, until: 0 };
    holdsOf(link).get(slug)?.stop?.(REPLACED);
    holdsOf(link).set(slug, hold);

    let sent = 0;
    function send(): void {
      if (link.send({ type: 'publish', slug, message })) sent++;
      hold.until = clock.now() + publisher.quiet_timeout_ms;
    }
    send();
    if (durationMs === undefined) return { sent };

    const end = performance.now() + durationMs;
    const interval = publisher.failsafe.timeout_ms / REPEATS_PER_TIMEOUT;
    const interrupted = Promise.withResolvers<void>();
    let stopped: Published['stopped'];
    hold.stop = (why) => {
      stopped ??= why;
      interrupted.resolve();
    };
    while (!stopped && performance.now() < end) {
      await jobs.within(Math.min(interval, end - performance.now()), interrupted.promise);
      const lost = jobs.isDraining() ? SHUTDOWN : await lostAccess(link, publication);
      // Nothing waits between these checks and the send.
      stopped ??= lost ?? (link.isOpen ? obstacleTo(link, publication) : robotOffline(link.robot).toJSON());
      if (!stopped && performance.now() < end) send();
    }
    hold.stop = undefined;
    return { sent, ...(stopped && { stopped: { code: stopped.code, message: stopped.message } }) };
  }

  return {
    publish,
    cancel: (link, slug) => holdsOf(link).get(slug)?.stop?.(CANCELLED),
    heldAgainst(link, { slug, actorId }) {
      const hold = holdsOf(link).get(slug);
      if (!hold || hold.actorId === actorId || (!hold.stop && hold.until <= clock.now())) return undefined;
      return {
        code: 'busy',
        message: `Somebody else holds the publisher ${quoted(slug)}. Try again once they have been quiet for a while.`,
        details: { robot_id: link.robotId, slug, retry_after_ms: Math.max(1, Math.ceil(hold.until - clock.now())) },
      };
    },
  };
}
