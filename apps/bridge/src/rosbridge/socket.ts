import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { parseJson, stringifyJson } from '@fleetless/contracts/frames';
import { WebSocket } from 'ws';
import { z } from 'zod';
import type { Log } from '../core/log.ts';
import type { Message } from '../driver.ts';
import { explain, Problem } from '../problem.ts';
import { parseCbor } from './cbor.ts';
import { reassembler } from './fragments.ts';

/** Enough for a raw 4K image in base64. */
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const HANDSHAKE_MS = 3000;
// Silence is counted in beats, not in time, so that a pause of this process is not blamed on rosbridge.
const BEAT_MS = 500;
const LAGGING_BEATS = 3;
const DEAD_BEATS = 20;

const rosFrame = z.looseObject({ op: z.string() });
export type RosFrame = z.output<typeof rosFrame>;

export interface RosSocket {
  /** Sends now or throws. */
  send(frame: Message): void;
  /** Rejects with `timeout` or `disconnected` if no answer comes, and with `service_failed` for a failed call. */
  call(service: string, args: Message, deadlineMs: number): Promise<unknown>;
  isOpen(): boolean;
  /** True while rosbridge is not reading, so that what is sent now would arrive late. */
  isLagging(): boolean;
  closed: Promise<void>;
  close(): void;
}

export type Connect = (onFrame?: (frame: RosFrame) => void) => Promise<RosSocket>;

export async function openSocket(
  url: string,
  log: Log,
  signal: AbortSignal,
  onFrame?: (frame: RosFrame) => void,
): Promise<RosSocket> {
  signal.throwIfAborted();
  const socket = new WebSocket(url, {
    handshakeTimeout: HANDSHAKE_MS,
    maxPayload: MAX_MESSAGE_BYTES,
    perMessageDeflate: false,
  });
  const reassemble = reassembler(MAX_MESSAGE_BYTES);
  const calls = new Map<unknown, PromiseWithResolvers<unknown>>();
  const closed = Promise.withResolvers<void>();
  const close = (): void => socket.terminate();
  const isOpen = (): boolean => socket.readyState === WebSocket.OPEN;
  let unanswered = 0;

  function receive(json: unknown): void {
    const frame = rosFrame.parse(json);
    if (frame.op === 'fragment') {
      const whole = reassemble(frame);
      if (whole !== undefined) receive(parseJson(whole));
    } else if (frame.op !== 'service_response') onFrame?.(frame);
    else if (frame.result === true) calls.get(frame.id)?.resolve(frame.values ?? {});
    else calls.get(frame.id)?.reject(new Problem('service_failed', reasonOf(frame)));
  }

  function send(frame: Message): void {
    if (!isOpen()) throw disconnected();
    socket.send(stringifyJson(frame));
  }

  async function call(service: string, args: Message, deadlineMs: number): Promise<unknown> {
    const id = randomUUID();
    const answer = Promise.withResolvers<unknown>();
    // rosbridge's own deadline is the later one, so that running out of time is never taken for a failure.
    send({ op: 'call_service', id, service, args, timeout: deadlineMs / 1000 + 5 });
    calls.set(id, answer);
    const late = setTimeout(() => {
      answer.reject(new Problem('timeout', `${service} did not answer within ${deadlineMs / 1000} s.`));
    }, deadlineMs);

    return answer.promise.finally(() => {
      clearTimeout(late);
      calls.delete(id);
    });
  }

  const heartbeat = setInterval(() => {
    if (++unanswered > DEAD_BEATS) close();
    else if (isOpen()) socket.ping();
  }, BEAT_MS);

  signal.addEventListener('abort', close);
  socket.on('pong', () => (unanswered = 0));
  // Every error is followed by a close.
  socket.on('error', () => {});
  socket.on('close', () => {
    clearInterval(heartbeat);
    signal.removeEventListener('abort', close);
    for (const { reject } of calls.values()) reject(disconnected());
    closed.resolve();
  });
  socket.on('message', (data: Buffer, binary) => {
    try {
      receive(binary ? parseCbor(data) : parseJson(data.toString()));
    } catch (error) {
      log.warn(`Dropped a frame from rosbridge. ${explain(error).message}`);
    }
  });

  await once(socket, 'open').catch((error: NodeJS.ErrnoException) => {
    throw new Problem('robot_unreachable', `rosbridge does not answer at ${url} (${error.code ?? error.message}).`);
  });
  return { send, call, isOpen, close, closed: closed.promise, isLagging: () => unanswered >= LAGGING_BEATS };
}

export function reasonOf({ values }: RosFrame): string {
  return typeof values === 'string' && values !== '' ? values : 'rosbridge gave no reason.';
}

export function disconnected(): Problem {
  return new Problem('disconnected', 'The connection to rosbridge was lost.');
}
