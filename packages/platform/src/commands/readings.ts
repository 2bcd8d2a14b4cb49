import type { Fleet } from '../robots/index.ts';
import { type Clock, digestOf } from '../runtime/index.ts';
import type { ReadingOf } from './obstacles.ts';

interface Received {
  value: unknown;
  stampedAt: number;
  receivedAt: number;
}

/** A sample stamped earlier than the last is late, unless none newer has come for this long: then a clock stepped back. */
const CLOCK_STEP_MS = 2000;

/** The values that guards may rest on: received live, on this link, under the datapoint's current definition. */
export function followReadings(fleet: Fleet, clock: Clock): ReadingOf {
  const valuesOf = fleet.keep({ restore: async () => new Map<string, Received>(), save: async () => undefined });

  fleet.on('datapoint', (link, { slug, value, timestamp_ms, backfill }) => {
    if (backfill || !link.robot.exposures.has(slug) || !link.confirms(slug, link.robot.version)) return;
    const receivedAt = clock.now();
    const last = valuesOf(link).get(slug);
    if (last && timestamp_ms < last.stampedAt && receivedAt - last.receivedAt < CLOCK_STEP_MS) return;
    // A guard compares one value, so a whole message need not be kept.
    valuesOf(link).set(slug, { value: typeof value === 'object' ? null : value, stampedAt: timestamp_ms, receivedAt });
  });

  fleet.on('reconfigured', (link, { previous }) => {
    for (const slug of valuesOf(link).keys()) {
      if (digestOf(previous.exposures.get(slug)) !== digestOf(link.robot.exposures.get(slug)))
        valuesOf(link).delete(slug);
    }
  });

  return (link, slug) => {
    const last = valuesOf(link).get(slug);
    return last && { value: last.value, ageMs: clock.now() - last.receivedAt };
  };
}
