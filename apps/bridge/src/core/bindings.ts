import { isDeepStrictEqual } from 'node:util';

export interface Bindings<Entry, Bound> {
  /** Binds what is new and closes what is gone. An entry that did not change is left running. */
  apply(entries: Record<string, Entry>): void;
  get(slug: string): Bound | undefined;
  each(visit: (bound: Bound) => void): void;
}

export function createBindings<Entry, Bound extends { close(): void }>(
  bind: (slug: string, entry: Entry) => Bound,
): Bindings<Entry, Bound> {
  const running = new Map<string, { entry: Entry; bound: Bound }>();

  return {
    apply(entries) {
      for (const [slug, { entry, bound }] of running) {
        if (isDeepStrictEqual(entry, entries[slug])) continue;
        running.delete(slug);
        bound.close();
      }
      for (const [slug, entry] of Object.entries(entries)) {
        if (!running.has(slug)) running.set(slug, { entry, bound: bind(slug, entry) });
      }
    },
    get: (slug) => running.get(slug)?.bound,
    each: (visit) => running.forEach(({ bound }) => visit(bound)),
  };
}
