import type { Socket } from './link.ts';

// A frame costs its length and a charge for being one, which allows about 7,000 small frames a second.
const BYTES_PER_MS = (8 * 2 ** 20) / 1000;
const FRAME_CHARGE = 1024;
const BURST_MS = 250;
/** A robot gets a tenth of the processor at most. Two megabytes of `{}` take a hundred times as long as of text. */
const WAIT_PER_BUSY_MS = 10;

export type Charge = (bytes: number, busyMs?: number) => void;

/** Gives the function that charges a socket for a frame. One that has spent too much is not read until it has paid. */
export function createMeter(socket: Pick<Socket, 'pause' | 'resume'>): Charge {
  let paidUntil = 0;
  let paused = false;

  function resumeWhenPaid(): void {
    const wait = paidUntil - performance.now() - BURST_MS;
    paused = wait > 0;
    if (paused) setTimeout(resumeWhenPaid, wait).unref();
    else socket.resume();
  }

  return (bytes, busyMs = 0) => {
    const now = performance.now();
    paidUntil = Math.max(paidUntil, now) + Math.max((bytes + FRAME_CHARGE) / BYTES_PER_MS, busyMs * WAIT_PER_BUSY_MS);
    if (paused || paidUntil - now <= BURST_MS) return;
    socket.pause();
    resumeWhenPaid();
  };
}
