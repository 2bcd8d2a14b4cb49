import type { JobReport } from '@fleetless/contracts/frames';
import { LRUCache } from 'lru-cache';
import { isId } from '../operation/index.ts';
import type { Link } from '../robots/index.ts';
import { type Clock, newId } from '../runtime/index.ts';
import { bare, externalGoal, isOpen, type Job, type Status } from './job.ts';

/** How long the bridge may take to have a service answered or a goal accepted. */
export const DEADLINE_MS = { service: 120_000, action: 15_000 } as const;
/** An accepted goal reports once a second. */
const SILENCE_MS = 5000;
const RESULT_GRACE_MS = 500;
/** Bounds what a robot can make us remember by naming jobs that we never started. */
const MAX_ENTRIES = 1000;
const MAX_EXTERNAL_CHARACTERS = 8192;
const ENDED_KEPT = 100;

interface Entry extends Status {
  id: string;
  slug: string;
  /** A goal that somebody else started. It occupies its slug, and is never stored. */
  external: boolean;
  seenAt: number;
  /** When silence makes it `unknown`, or has us ask again. */
  dueAt: number;
  /** The end that a hello reported, while its result may still be on the way. */
  endsAs?: Status['state'];
}

interface BoardParts {
  link: Link;
  clock: Clock;
  /** Has a change of state written, in order and until it succeeds. */
  store(id: string, status: Status): void;
  externalEnded(job: Job): void;
}

/** The open jobs of one link, and the rules by which the bridge's word or its silence changes them. */
export class Board {
  readonly #parts: BoardParts;
  readonly #entries = new Map<string, Entry>();
  readonly #ended = new LRUCache<string, true>({ maxSize: ENDED_KEPT, sizeCalculation: () => 1 });

  constructor(parts: BoardParts) {
    this.#parts = parts;
  }

  entries(): Entry[] {
    return [...this.#entries.values()];
  }

  get(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  /** Whether the job is open here or has lately ended here. */
  hasKnown(id: string): boolean {
    return this.#entries.has(id) || this.#ended.has(id);
  }

  externalOn(slug: string): Entry | undefined {
    return this.#entries.values().find((entry) => entry.external && entry.slug === slug);
  }

  sent(id: string, slug: string, deadlineMs: number): void {
    this.#add({ ...bare('running'), id, slug, external: false }, deadlineMs);
  }

  /** Takes on open jobs that were not sent on this link. Until the bridge answers, they are `unknown`. */
  adopt(jobs: Pick<Job, 'id' | 'slug'>[]): string[] {
    const strays = jobs.filter(({ id }) => !this.hasKnown(id));
    for (const { id, slug } of strays) {
      this.#add({ ...bare('unknown'), id, slug, external: false }, SILENCE_MS);
      this.#parts.store(id, bare('unknown'));
    }
    return strays.map(({ id }) => id);
  }

  /** Notes a goal that runs on the robot and is no open job of ours. */
  occupy(id: string, slug: string): void {
    if (this.hasKnown(id) || this.#entries.size >= MAX_ENTRIES) return;
    this.#add({ ...bare('running'), id, slug, external: true }, SILENCE_MS);
  }

  query(job_ids: string[]): void {
    if (job_ids.length > 0) this.#parts.link.send({ type: 'job_query', request_id: newId(), job_ids });
  }

  /** A hello tells a job's end without its result. Whoever waits for the job should get both, so this waits a moment. */
  heardInHello(id: string, state: Status['state']): void {
    const entry = this.#entries.get(id);
    if (!entry || isOpen({ state })) return this.heard(id, bare(state));
    entry.endsAs = state;
    entry.dueAt = this.#parts.clock.now() + RESULT_GRACE_MS;
  }

  heard(id: string, status: Status): void {
    const { link, clock, store, externalEnded } = this.#parts;
    const entry = this.#entries.get(id);
    if (!entry) {
      // The end of a job can be completed or corrected, but a `running` that it overtook cannot reopen it.
      if (!isOpen(status) && isId(id)) store(id, status);
      return;
    }

    const changed = entry.state !== status.state;
    Object.assign(entry, status, {
      progress: status.progress ?? entry.progress,
      feedback: status.feedback ?? entry.feedback,
    });
    if (entry.external && isOpen(entry) && JSON.stringify(entry).length > MAX_EXTERNAL_CHARACTERS) {
      Object.assign(entry, bare(entry.state), { progress: entry.progress });
    }
    // A service reports only at its start and end, so its deadline stands.
    const isService = link.robot.exposures.get(entry.slug)?.kind === 'service';
    entry.dueAt = Math.max(clock.now() + SILENCE_MS, isService ? entry.seenAt + DEADLINE_MS.service : 0);

    if (changed && !entry.external) store(id, { ...entry });
    if (isOpen(entry)) return;
    this.#entries.delete(id);
    this.#ended.set(id, true);
    if (entry.external) externalEnded({ ...externalGoal(link.robotId, entry), ended_at: new Date(clock.now()) });
  }

  checkSilence(): void {
    const now = this.#parts.clock.now();
    const overdue = this.entries().filter(({ dueAt }) => dueAt <= now);
    this.query(overdue.filter(({ state, endsAs }) => state === 'unknown' && !endsAs).map(({ id }) => id));
    for (const entry of overdue) {
      entry.dueAt = now + SILENCE_MS;
      this.#doubt(entry);
    }
  }

  linkClosed(): void {
    for (const entry of this.#entries.values()) this.#doubt(entry);
  }

  #doubt(entry: Entry): void {
    if (entry.endsAs) return this.heard(entry.id, bare(entry.endsAs));
    if (entry.state === 'unknown') return;
    entry.state = 'unknown';
    if (!entry.external) this.#parts.store(entry.id, { ...entry });
  }

  #add(entry: Omit<Entry, 'seenAt' | 'dueAt'>, dueInMs: number): void {
    const now = this.#parts.clock.now();
    this.#entries.set(entry.id, { ...entry, seenAt: now, dueAt: now + dueInMs });
  }
}

export function statusOf({ state, progress, feedback, result, error, result_omitted }: JobReport): Status {
  const omitted = { code: 'result_omitted', message: 'The result was too large to send.', ours: true } as const;
  return { state, progress, feedback, result, error: error ?? (result_omitted ? omitted : null) };
}
