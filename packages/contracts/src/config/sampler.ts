import { stringifyJson } from '../frames/json.ts';

/** A topic that runs at the pace of its history keeps each sample, though they arrive a little unevenly. */
const JITTER = 0.05;

/** Thins a datapoint to one sample an interval. A topic that is sent only on change does not lose its last change. */
export class Sampler<Sample extends { value: unknown }> {
  readonly #keep: (sample: Sample) => void;
  #intervalMs = 0;
  #startedAt = Number.NEGATIVE_INFINITY;
  #kept: Sample | undefined;
  #waiting: Sample | undefined;

  constructor(keep: (sample: Sample) => void) {
    this.#keep = keep;
  }

  offer(sample: Sample, at: number, intervalSeconds: number): void {
    this.#intervalMs = intervalSeconds * 1000;
    this.settle(at);
    // Buffered samples may come newest first.
    if (Math.abs(at - this.#startedAt) >= this.#intervalMs * (1 - JITTER)) this.#start(sample, at);
    else this.#waiting = sample;
  }

  /** Keeps a change that no sample has followed by the end of its interval. Without `now`, none is going to. */
  settle(now = Number.POSITIVE_INFINITY): void {
    const waiting = this.#waiting;
    if (!waiting || now - this.#startedAt <= this.#intervalMs * (1 + JITTER)) return;
    this.#waiting = undefined;
    if (stringifyJson(waiting.value) !== stringifyJson(this.#kept?.value)) {
      this.#start(waiting, this.#startedAt + this.#intervalMs);
    }
  }

  #start(sample: Sample, at: number): void {
    this.#startedAt = at;
    this.#kept = sample;
    this.#waiting = undefined;
    this.#keep(sample);
  }
}
