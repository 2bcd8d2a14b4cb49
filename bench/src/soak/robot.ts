import { setTimeout as sleep } from 'node:timers/promises';
import { startBridge } from 'fleetless-bridge';
import { runKey } from './ledger.ts';
import type { Setting } from './wire.ts';

type Driver = Parameters<typeof startBridge>[0]['driver'];
type Goal = ReturnType<Driver['sendGoal']>;

const ONE_MARK = `message: { mark: "\${mark}" }, parameters: { mark: { type: int32 } }`;

export const FAILSAFE_MS = 300;
const FAILSAFE_MARK = 0;
const FAILSAFE = `failsafe: { timeout_ms: ${FAILSAFE_MS}, message: { mark: ${FAILSAFE_MARK} } }, quiet_timeout_ms: 0`;
const PICTURE_HEIGHT = 8;

/** A command and a publisher at each level of approval. The remark makes one version differ from the last. */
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
publishers:
  crawl: { topic: /crawl, type: soak/msg/Marked, approval: none, ${FAILSAFE}, ${ONE_MARK} }
  steer: { topic: /steer, type: soak/msg/Marked, approval: chat, ${FAILSAFE}, ${ONE_MARK} }
  tow: { topic: /tow, type: soak/msg/Marked, approval: browser, ${FAILSAFE}, ${ONE_MARK} }
cameras:
  front:
    source: { kind: ros, topic: /image, type: sensor_msgs/msg/Image }
    width: 640
    height: 480
    fps: 1
    bitrate_kbps: 100
    snapshot_interval_seconds: 5
`;
}

export const COMMANDS = ['beep', 'lock', 'unlock', 'drive'];
export const PUBLISHERS = ['crawl', 'steer', 'tow'];

let robotsStarted = 0;

export interface Robot extends AsyncDisposable {
  id: string;
  /** Its pictures are told from those of every other robot by their width. */
  pictureWidth: number;
  /** A new bridge, which knows nothing of the old one's jobs. */
  restartBridge(): Promise<void>;
}

/** The real bridge, on a robot that does nothing but write down what it was told to do and how that ended. */
export function startRobot(
  { ledger, dice }: Setting,
  { id, tag, token, url }: { id: string; tag: string; token: string; url: string },
): Robot {
  const runs: { forgotten: boolean }[] = [];
  const pictureWidth = 16 * ++robotsStarted;

  function checkAllowed(name: string, mark: number): void {
    const command = ledger.commands.get(mark);
    if (command?.allowed && command.robotIds.includes(id) && name === `/${command.slug}`) return;
    ledger.violate(command?.guardedBy ?? 'approved', `The ${runKey(mark, id)} ran ${name}, which nobody had allowed.`);
  }

  function publish(name: string, mark: number): void {
    if (mark === FAILSAFE_MARK) return;
    checkAllowed(name, mark);
    const earlier = ledger.published.get(mark) ?? 0;
    ledger.published.set(mark, earlier + 1);
    if (earlier === 0) ledger.count('publishes run');
    else if (!ledger.commands.get(mark)?.durationMs) ledger.violate('once', `Publish ${mark} was sent twice.`);
  }

  function perform(name: string, mark: number, longestMs: number): Goal {
    const key = runKey(mark, id);
    if (ledger.runs.has(key)) ledger.violate('once', `The ${key} ran twice.`);
    checkAllowed(name, mark);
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
    advertise: ({ name }) => ({ publish: ({ mark }) => publish(name, Number(mark)), check() {}, close() {} }),
    capture: async () => ({
      bytes: new Uint8Array(pictureWidth * PICTURE_HEIGHT),
      raw: { width: pictureWidth, height: PICTURE_HEIGHT, channels: 1 },
    }),
    graph: () => Promise.reject(new Error('This robot has no graph.')),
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
    pictureWidth,
    async restartBridge() {
      await bridge.stop();
      for (const run of runs.splice(0)) run.forgotten = true;
      bridge = connect();
    },
    [Symbol.asyncDispose]: () => bridge.stop(),
  };
}
