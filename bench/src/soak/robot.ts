import { setTimeout as sleep } from 'node:timers/promises';
import { startBridge } from 'fleetless-bridge';
import type { Setting } from './doors.ts';
import { runKey } from './ledger.ts';

type Driver = Parameters<typeof startBridge>[0]['driver'];
type Goal = ReturnType<Driver['sendGoal']>;

const ONE_MARK = `message: { mark: "\${mark}" }, parameters: { mark: { type: int32 } }`;

/** A command at each level of approval. The remark makes one version differ from the last. */
export function configWith(remark: string): string {
  return `fleetless: 1
datapoints:
  status: { topic: /status, type: std_msgs/msg/String, field: data, description: ${remark} }
services:
  beep: { ros_name: /beep, type: soak/srv/Marked, approval: none, ${ONE_MARK} }
  lock: { ros_name: /lock, type: soak/srv/Marked, approval: chat, ${ONE_MARK} }
  unlock: { ros_name: /unlock, type: soak/srv/Marked, approval: browser, ${ONE_MARK} }
actions:
  drive: { ros_name: /drive, type: soak/action/Marked, approval: chat, ${ONE_MARK} }
`;
}

export const COMMANDS = ['beep', 'lock', 'unlock', 'drive'];

export interface Robot extends AsyncDisposable {
  id: string;
  /** A new bridge, which knows nothing of the old one's jobs. */
  restartBridge(): Promise<void>;
}

/** The real bridge, on a robot that does nothing but write down what it was told to do and how that ended. */
export function startRobot(
  { ledger, dice }: Setting,
  { id, tag, token, url }: { id: string; tag: string; token: string; url: string },
): Robot {
  const runs: { forgotten: boolean }[] = [];

  function perform(name: string, mark: number, longestMs: number): Goal {
    const key = runKey(mark, id);
    const command = ledger.commands.get(mark);
    if (ledger.runs.has(key)) ledger.violate('once', `The ${key} ran twice.`);
    if (!command?.allowed || !command.robotIds.includes(id) || name !== `/${command.slug}`) {
      ledger.violate(command?.guardedBy ?? 'approved', `The ${key} ran ${name}, which nobody had allowed.`);
    }
    const run = { state: 'running', forgotten: false };
    runs.push(run);
    ledger.runs.set(key, run);
    ledger.count('commands run');

    const cancelling = new AbortController();
    const outcome = sleep(
      dice.below(longestMs),
      dice.oneIn(5) ? ('failed' as const) : ('succeeded' as const),
      cancelling,
    )
      .catch(() => 'cancelled' as const)
      .then((state) => {
        run.state = state;
        if (state === 'cancelled') ledger.count('jobs cancelled');
        return { state, result: { mark, tag } };
      });
    return { outcome, cancel: () => cancelling.abort() };
  }

  const lacking = (): never => {
    throw new Error('This robot has no publishers, cameras or graph.');
  };
  const driver: Driver = {
    call: ({ name }, { mark }) => perform(name, Number(mark), 200).outcome,
    sendGoal: ({ name }, { mark }) => perform(name, Number(mark), 2500),
    subscribe(_topic, _intervalMs, onMessage) {
      const timer = setInterval(() => onMessage({ data: tag }), 500);
      return { isLive: async () => true, close: () => clearInterval(timer) };
    },
    open() {},
    async close() {},
    trouble: () => null,
    hasActions: () => true,
    cancelAll: async () => [],
    advertise: lacking,
    capture: async () => lacking(),
    graph: async () => lacking(),
    describe: async () => undefined,
    urdf: async () => undefined,
    packageFolders: [],
  };

  function connect(): ReturnType<typeof startBridge> {
    const started = startBridge({ url, token, driver, backoffMs: { min: 20, max: 500 } });
    void started.ended.then((dismissal) => {
      if (dismissal) ledger.violate('recovers', `The bridge of robot ${id} was sent away: ${dismissal.message}`);
    });
    return started;
  }

  let bridge = connect();
  return {
    id,
    async restartBridge() {
      await bridge.stop();
      for (const run of runs.splice(0)) run.forgotten = true;
      bridge = connect();
    },
    [Symbol.asyncDispose]: () => bridge.stop(),
  };
}
