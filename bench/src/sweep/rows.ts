import { median, type Row } from '../harness/measure.ts';
import { memoryMiB } from '../harness/processes.ts';
import { rounded } from '../report.ts';
import { WHOLE_ORG } from './cases.ts';
import { type Org, openOrg } from './org.ts';
import { allProbes, DELETE_ORG, type Probe } from './probes.ts';

const SMALL = 1000;
const ALLOWED_GROWTH = 1.3;
// PostgreSQL plans a prepared statement afresh five times, and may then keep a generic plan. That is the one to time.
const WARM_UPS = 6;
const ROUNDS = 9;
const FURTHER_ROUNDS = 30;
const SLOW_MS = 150;

export interface Timing extends Pick<Probe, 'name' | 'door'> {
  small: number;
  large: number;
}

const growthOf = ({ small, large }: Timing): number => large / small;

/** Every tool and route, on an org and on one with ten times its data. */
export async function* sweepRows(): AsyncGenerator<Row> {
  await using small = await openOrg(SMALL);
  await using large = await openOrg(10 * SMALL);
  const timings: Timing[] = [];
  let peak = 0;
  for (const probe of allProbes()) {
    timings.push(await measure(probe, small, large));
    peak = Math.max(peak, memoryMiB(large.site.pid));
  }

  for (const door of ['tool', 'route']) {
    const row = rowOf(
      door,
      timings.filter((timing) => timing.door === door),
    );
    yield {
      ...row,
      notes: [...(row.notes ?? []), `the large org's server: at most ${rounded(peak)} MiB between calls`],
    };
  }
}

/** Takes the orgs in turn. One that seems to grow gets more rounds, since among hundreds some will seem to by chance. */
async function measure(probe: Probe, small: Org, large: Org): Promise<Timing> {
  const { name, door } = probe;
  async function rounds(count: number): Promise<Timing[]> {
    const timings: Timing[] = [];
    while (timings.length < count)
      timings.push({ name, door, small: await probe.time(small), large: await probe.time(large) });
    return timings;
  }
  const medians = (timings: Timing[]): Timing => ({
    name,
    door,
    small: median(timings.map((timing) => timing.small)),
    large: median(timings.map((timing) => timing.large)),
  });

  try {
    if (name === DELETE_ORG) return medians(await rounds(1));
    const warm = medians(await rounds(WARM_UPS));
    if (warm.large > SLOW_MS) return warm;
    const first = await rounds(ROUNDS);
    const doubtful = growthOf(medians(first)) > 1.15 && !WHOLE_ORG[name];
    return medians(doubtful ? [...first, ...(await rounds(FURTHER_ROUNDS))] : first);
  } catch (cause) {
    throw new Error(`The ${door} of ${name} failed.`, { cause });
  }
}

function rowOf(door: string, timings: Timing[]): Row {
  const held = timings.filter(({ name }) => !WHOLE_ORG[name]).toSorted((a, b) => growthOf(b) - growthOf(a));
  const growing = held.filter((timing) => growthOf(timing) > ALLOWED_GROWTH);
  const slowest = held.toSorted((a, b) => b.large - a.large).slice(0, 5);
  const wholeOrg = timings.filter(({ name }) => WHOLE_ORG[name]);
  const growths = held.map(growthOf);
  return {
    name: `worst_${door}_at_ten_times_the_data`,
    ratio: 1 / Math.max(...growths),
    target: 1 / ALLOWED_GROWTH,
    figures: {},
    notes: [
      `${held.length - growing.length} of ${held.length} calls grow by at most ${ALLOWED_GROWTH}×; the median is ${rounded(median(growths))}×`,
      ...listed('growing most', held.slice(0, Math.max(3, growing.length))),
      ...listed('slowest', slowest),
      ...listed('over the whole org, and held to no target', wholeOrg),
    ],
  };
}

function listed(heading: string, timings: Timing[]): string[] {
  const lines = timings.map((timing) => {
    const { name, small, large } = timing;
    const reason = WHOLE_ORG[name] ? `; ${WHOLE_ORG[name]}` : '';
    return `  ${name}: ${rounded(small)} → ${rounded(large)} ms, ${rounded(growthOf(timing))}×${reason}`;
  });
  return [`${heading}:`, ...lines];
}
