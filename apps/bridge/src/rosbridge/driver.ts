import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { type Log, SILENT } from '../core/log.ts';
import type { Driver } from '../driver.ts';
import { pictureOf } from '../ros/image.ts';
import { createCatalog } from './catalog.ts';
import { readUrdf } from './description.ts';
import { cancelAll, sendGoal } from './goals.ts';
import { openOutlets } from './outlets.ts';
import { createRosapi, type Rosapi } from './rosapi.ts';
import { sampleTopic } from './sample.ts';
import { callService } from './services.ts';
import type { Session } from './session.ts';
import { type Connect, openSocket } from './socket.ts';
import { openTopics } from './topics.ts';

const RETRIES_PER_GRAPH_LOOK = 5;

export interface RosbridgeOptions {
  url: string;
  /** Where rosapi's services are: `/rosapi` unless given. */
  rosapi?: string;
  packageFolders?: string[];
  log?: Log;
  /** How long to wait before trying something again: a second unless given. */
  retryMs?: number;
}

export interface RosbridgeDriver extends Driver {
  rosapi: Rosapi;
}

/** A real robot, through the stock `rosbridge_server`. It starts to connect at once, and lasts until it is closed. */
export function rosbridge(options: RosbridgeOptions): RosbridgeDriver {
  const { url, packageFolders = [], log = SILENT, retryMs = 1000 } = options;
  const closing = new AbortController();
  const { signal } = closing;
  // Each open socket listens, and there is one for every running job.
  setMaxListeners(0, signal);

  const connect: Connect = (onFrame) => openSocket(url, log, signal, onFrame);
  const rosapi = createRosapi(connect, options.rosapi ?? '/rosapi');
  const catalog = createCatalog(rosapi);
  const session: Session = { connect, rosapi, catalog, retryMs, signal };
  let notify = (): void => {};

  const outlets = openOutlets(session, () => {
    const trouble = outlets.trouble();
    if (trouble) log.warn(trouble);
    else log.info(`Connected to rosbridge at ${url}.`);
    notify();
  });

  return {
    rosapi,
    packageFolders,
    open(onChange) {
      notify = onChange;
      void watchGraph(session, onChange);
    },
    async close() {
      await outlets.flush();
      closing.abort();
    },
    trouble: outlets.trouble,
    hasActions: () => outlets.ros()?.version !== 1,

    subscribe: openTopics(session),
    advertise: outlets.advertise,
    call: (...args) => callService(session, ...args),
    sendGoal: (...args) => sendGoal(session, ...args),
    cancelAll: (action) => cancelAll(session, action),
    capture: async (topic) => pictureOf(await sampleTopic(session, topic)),

    async graph(only) {
      // The graph is read before a configuration is acknowledged, and commands may follow that at once.
      await outlets.prepared();
      return catalog.graph(only);
    },
    describe: catalog.describe,
    urdf: () => readUrdf(session),
  };
}

/** Nodes come and go, often after the bridge has started, and rosbridge announces none of it. */
async function watchGraph({ catalog, rosapi, retryMs, signal }: Session, onChange: () => void): Promise<void> {
  let seen: string | undefined;
  while (!signal.aborted) {
    try {
      await delay(RETRIES_PER_GRAPH_LOOK * retryMs, undefined, { signal });
      const topics = (await catalog.list('topics')).map(({ name, types }) => `${name}:${types.join()}`);
      const now = [...topics, ...(await rosapi.ask('services')).services].sort().join();
      if (now !== seen) onChange();
      seen = now;
    } catch {
      // The channels report that rosbridge is away.
      seen = undefined;
    }
  }
}
