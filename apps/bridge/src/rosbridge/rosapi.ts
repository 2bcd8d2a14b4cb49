import { z } from 'zod';
import type { Message } from '../driver.ts';
import { explain, Problem } from '../problem.ts';
import type { Connect, RosSocket } from './socket.ts';

const DEADLINE_MS = 5000;

const names = z.array(z.string());
const typed = z.object({ type: z.string() });
const typedef = z.object({ type: z.string(), fieldnames: names, fieldtypes: names, fieldarraylen: z.array(z.int()) });
const typedefs = z.object({ typedefs: z.array(typedef) });
export type Typedef = z.output<typeof typedef>;

const ANSWERS = {
  get_ros_version: z.object({ version: z.int(), distro: z.string() }),
  get_param: z.object({ value: z.string() }),
  nodes: z.object({ nodes: names }),
  interfaces: z.object({ interfaces: names }),
  topics: z.object({ topics: names, types: names }),
  topics_and_raw_types: z.object({ types: names, typedefs_full_text: names }),
  publishers: z.object({ publishers: names }),
  subscribers: z.object({ subscribers: names }),
  services: z.object({ services: names }),
  service_type: typed,
  action_servers: z.object({ action_servers: names }),
  action_type: typed,
  message_details: typedefs,
  service_request_details: typedefs,
  service_response_details: typedefs,
  action_goal_details: typedefs,
  action_result_details: typedefs,
  action_feedback_details: typedefs,
};

type Answers = { [Name in keyof typeof ANSWERS]: z.output<(typeof ANSWERS)[Name]> };
const SCHEMAS: { [Name in keyof Answers]: z.ZodType<Answers[Name]> } = ANSWERS;

export interface Ros {
  version: number;
  distro: string;
}

export interface Rosapi {
  ask<Name extends keyof Answers>(name: Name, args?: Message): Promise<Answers[Name]>;
  /** Which ROS this is, and which services its rosapi has. */
  identify(): Promise<Ros & { offers(name: keyof Answers): boolean }>;
  /** The full name of one of rosapi's services. */
  path(name: keyof Answers): string;
}

/** rosapi on a socket of its own, one question at a time: it is a single thread, and a slow answer blocks nothing else. */
export function createRosapi(connect: Connect, namespace: string): Rosapi {
  const path = (name: string): string => `${namespace}/${name}`;
  let socket: RosSocket | undefined;
  let identity: ReturnType<Rosapi['identify']> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let stalledAt = -Infinity;

  function forget(stale: RosSocket): void {
    if (socket !== stale) return;
    socket = undefined;
    identity = undefined;
  }

  async function call(name: string, args: Message, askedAt: number): Promise<unknown> {
    // Or each question that waited behind a dead rosapi would wait out the deadline in turn.
    if (askedAt < stalledAt) throw new Problem('timeout', 'rosapi does not answer.');
    if (!socket) {
      const opened = await connect();
      void opened.closed.then(() => forget(opened));
      socket = opened;
    }
    const used = socket;
    return used.call(path(name), args, DEADLINE_MS).catch((error: unknown) => {
      if (explain(error).code === 'timeout') {
        // Unless rosbridge uses threads, the call has blocked this socket for good.
        stalledAt = performance.now();
        forget(used);
        used.close();
      }
      throw error;
    });
  }

  async function ask<Name extends keyof Answers>(name: Name, args: Message = {}): Promise<Answers[Name]> {
    const askedAt = performance.now();
    const answer = queue.then(() => call(name, args, askedAt));
    queue = answer.catch(() => {});
    return SCHEMAS[name].parse(await answer);
  }

  async function identify(): ReturnType<Rosapi['identify']> {
    const { services } = await ask('services').catch((error: unknown) => {
      const { code, message } = explain(error);
      if (code !== 'service_failed') throw error;
      throw new Problem('no_rosapi', `rosbridge cannot reach rosapi under ${namespace} (${message}).`);
    });
    const offers = (name: string): boolean => services.includes(path(name));
    // Only old versions of ROS 1 lack the service.
    const ros = await ask('get_ros_version').catch(ifRefused({ version: 1, distro: '' }));
    return { ...ros, offers };
  }

  return {
    ask,
    path,
    identify() {
      identity ??= identify();
      identity.catch(() => (identity = undefined));
      return identity;
    },
  };
}

/** ROS 1 has no `/msg/` in its type names. */
export function wireType({ version }: Ros, type: string): string {
  return version === 1 ? type.replace(/\/(?:msg|srv)\//, '/') : type;
}

/** For `catch`: one question that rosapi turns down must not fail the rest, but a rosapi that is gone must. */
export function ifRefused<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (explain(error).code !== 'service_failed') throw error;
    return fallback;
  };
}
