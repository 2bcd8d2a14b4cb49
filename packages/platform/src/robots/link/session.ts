import { BadFrame, type BridgeFrame, CLOSE_CODES, parseBridgeFrame, parseSnapshot } from '@fleetless/contracts/frames';
import type { Admit } from './admission.ts';
import { type Charge, createMeter } from './flood.ts';
import type { Link, Socket } from './link.ts';
import type { FleetParts } from './parts.ts';

export const BEAT_MS = 2000;
const BEATS_FOR_HELLO = 5;
const MAX_UNANSWERED_PINGS = 3;
const MAX_BAD_FRAMES_LOGGED = 5;
// Refusing a frame costs far more than reading one.
const BAD_FRAME_CHARGE = 16 * 1024;
// On a smaller frame, the time taken would mostly be pauses of our own.
const TIMED_FROM_BYTES = 64 * 1024;
const MAX_UNSENT_BYTES = 8 * 2 ** 20;

/** A socket from its first byte to its last: hello, pings, and frames on their way to the listeners. */
export class Session {
  readonly #parts: FleetParts;
  readonly #admit: Admit;
  readonly #socket: Socket;
  readonly #charge: Charge;
  #link: Link | undefined;
  #admission: Promise<void> | undefined;
  #ended = false;
  #beats = 0;
  #pings: number[] = [];
  #badFrames = 0;

  constructor(parts: FleetParts, admit: Admit, socket: Socket) {
    this.#parts = parts;
    this.#admit = admit;
    this.#socket = socket;
    this.#charge = createMeter(socket);
  }

  receive(data: Buffer, binary: boolean): void {
    const startedAt = !binary && data.length >= TIMED_FROM_BYTES ? performance.now() : undefined;
    this.#read(data, binary);
    this.#charge(data.length, startedAt === undefined ? 0 : performance.now() - startedAt);
  }

  /** A ping or pong of WebSocket's own, which the library deals with. */
  control(): void {
    this.#charge(0);
  }

  #read(data: Buffer, binary: boolean): void {
    const link = this.#link;
    if (this.#ended || link?.isOpen === false) return;
    try {
      if (binary) return link && this.#parts.events.emit('snapshot', link, parseSnapshot(data));
      const frame = parseBridgeFrame(data.toString());
      if (frame?.type === 'hello') this.#admission ??= this.#greet(frame);
      else if (frame && link) this.#dispatch(link, frame, data.length);
    } catch (error) {
      this.#charge(BAD_FRAME_CHARGE);
      if (++this.#badFrames > MAX_BAD_FRAMES_LOGGED) return;
      const why = error instanceof BadFrame ? { reason: error.message } : { err: error };
      this.#parts.log.warn({ robot_id: link?.robotId, ...why }, 'Dropped a bad frame');
    }
  }

  /** Called every `BEAT_MS`. Beats are counted rather than timed, so a stall of ours is not held against a robot. */
  beat(): void {
    const link = this.#link;
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) {
      void this.end(CLOSE_CODES.pongsMissed, 'What was sent is not read');
    } else if (!link) {
      if (!this.#admission && ++this.#beats > BEATS_FOR_HELLO) void this.end(CLOSE_CODES.helloTimeout, 'No hello came');
    } else if (this.#pings.length >= MAX_UNANSWERED_PINGS) {
      void this.end(CLOSE_CODES.pongsMissed, 'Three pings went unanswered');
    } else {
      const ts_ms = Math.floor(this.#parts.clock.now());
      this.#pings.push(ts_ms);
      link.send({ type: 'ping', ts_ms, latency_ms: link.latencyMs, lag_ms: null });
    }
  }

  /** Resolves when a hello that was under way has been dealt with. */
  async end(code: number, reason: string): Promise<void> {
    this.#ended = true;
    if (this.#link) this.#parts.held.close(this.#link, code, reason);
    else this.#socket.close(code, reason);
    await this.#admission;
  }

  async #greet(hello: BridgeFrame<'hello'>): Promise<void> {
    const adopt = (link: Link): boolean => {
      if (!this.#ended) this.#link = link;
      return !this.#ended;
    };
    try {
      await this.#admit({ socket: this.#socket, hello, hasLeft: () => this.#ended, adopt });
    } catch (error) {
      // A hello_error would make the bridge exit, and an outage of ours would stop the whole fleet.
      this.#parts.log.warn({ err: error }, 'A robot was asked to connect again later');
      void this.end(CLOSE_CODES.tryAgainLater, 'The token cannot be checked just now');
    }
  }

  #dispatch(link: Link, frame: BridgeFrame, bytes: number): void {
    if (frame.type === 'pong') this.#pong(link, frame.ts_ms);
    else if ('request_id' in frame) link.answered(frame);
    this.#parts.events.emit(frame.type, link, frame, bytes);
  }

  #pong(link: Link, sentAt: number): void {
    const index = this.#pings.lastIndexOf(sentAt);
    if (index < 0) return;
    this.#pings = this.#pings.slice(index + 1);
    link.latencyMs = Math.max(0, Math.round(this.#parts.clock.now() - sentAt));
  }
}
