import {
  type BridgeFrameInput,
  CLOSE_CODES,
  encodeFrame,
  encodeSnapshot,
  MAX_BRIDGE_FRAME_BYTES,
  type PlatformFrame,
  parsePlatformFrame,
  type Snapshot,
} from '@fleetless/contracts/frames';
import type { WebSocket } from 'ws';
import { explain } from '../problem.ts';
import { type Backoff, retryDelay } from './backoff.ts';
import { dial, type Hello } from './dial.ts';
import type { Log } from './log.ts';

const SILENCE_MS = 30_000;
const GOODBYE_MS = 1000;
const CONGESTED_BYTES = 256 * 1024;

/** Why a bridge gave up: dialling again would not change the answer. */
export interface Dismissal {
  code: string;
  message: string;
}

const DISMISSALS: Partial<Record<number, Dismissal>> = {
  [CLOSE_CODES.superseded]: {
    code: 'superseded',
    message: 'Another bridge connected with this token. Run one bridge for each robot.',
  },
  [CLOSE_CODES.robotDeleted]: { code: 'robot_deleted', message: 'This robot was deleted on the platform.' },
  [CLOSE_CODES.tokenRotated]: {
    code: 'token_rotated',
    message: "This robot's token was rotated. Put the new one in FLEETLESS_TOKEN.",
  },
};

/** The sending half of the link. Nothing is queued while it is down. */
export interface Uplink {
  send(frame: BridgeFrameInput): 'sent' | 'offline' | 'too_large';
  sendSnapshot(snapshot: Snapshot): void;
  /** True while the network is behind. What a newer value will replace should wait. */
  congested(): boolean;
}

export interface Link extends Uplink {
  open(): void;
  /** Drops the socket as a broken network would, and stays down until `open`. */
  cut(): void;
  close(): Promise<void>;
}

interface LinkOptions {
  url: URL;
  backoff: Backoff;
  log: Log;
  hello(): Hello;
  onFrame(frame: PlatformFrame): void;
  onDown(): void;
  onDismissed(dismissal: Dismissal): void;
}

/** The one socket to the platform: greeted, watched for silence, and dialled again until the platform says not to. */
export function createLink(options: LinkOptions): Link {
  const { url, backoff, log } = options;
  let socket: WebSocket | undefined;
  let greeted = false;
  let failures = 0;
  // Either the wait before the next attempt, or the watch on a silent socket.
  let timer: NodeJS.Timeout | undefined;

  function open(): void {
    if (socket) return;
    clearTimeout(timer);
    const mine = dial(url);
    let cause = 'closed';
    socket = mine;
    timer = setTimeout(() => retry('silent for 30 s'), SILENCE_MS);

    mine.on('open', () => mine.send(encodeFrame(options.hello())));
    mine.on('error', (error: NodeJS.ErrnoException) => (cause = error.message || String(error.code)));
    mine.on('message', (data: Buffer) => socket === mine && receive(data.toString()));
    mine.on('close', (code) => {
      if (socket !== mine) return;
      const dismissal = DISMISSALS[code];
      if (dismissal) dismiss(dismissal);
      else retry(`${cause}, code ${code}`);
    });
  }

  function receive(text: string): void {
    timer?.refresh();
    try {
      const frame = parsePlatformFrame(text);
      if (frame?.type === 'hello_error') return dismiss({ code: frame.code, message: frame.message });
      if (frame?.type === 'hello_ok') greeted = true;
      // Only a link that has lasted counts as a success, or one that fails at once would never back off.
      if (frame?.type === 'ping') failures = 0;
      if (frame && greeted) options.onFrame(frame);
    } catch (error) {
      log.warn(`Dropped a frame from the platform. ${explain(error).message}`);
    }
  }

  function release(): WebSocket | undefined {
    const [released, wasGreeted] = [socket, greeted];
    clearTimeout(timer);
    socket = undefined;
    greeted = false;
    if (wasGreeted) options.onDown();
    return released;
  }

  function cut(): void {
    release()?.terminate();
  }

  function retry(cause: string): void {
    cut();
    const delay = retryDelay(backoff, failures++);
    log.warn(`No link to ${url.host} (${cause}). Trying again in ${(delay / 1000).toFixed(1)} s.`);
    timer = setTimeout(open, delay);
  }

  function dismiss(dismissal: Dismissal): void {
    cut();
    options.onDismissed(dismissal);
  }

  return {
    open,
    cut,
    async close() {
      const last = release();
      if (!last) return;
      const impatience = setTimeout(() => last.terminate(), GOODBYE_MS);
      await new Promise((resolve) => last.once('close', resolve).close(1001));
      clearTimeout(impatience);
    },
    send(frame) {
      if (!greeted) return 'offline';
      const text = encodeFrame(frame);
      if (Buffer.byteLength(text) > MAX_BRIDGE_FRAME_BYTES) return 'too_large';
      socket?.send(text);
      return 'sent';
    },
    sendSnapshot(snapshot) {
      if (greeted) socket?.send(encodeSnapshot(snapshot));
    },
    congested: () => (socket?.bufferedAmount ?? 0) > CONGESTED_BYTES,
  };
}
