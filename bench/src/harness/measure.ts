import { type Load, runLoad } from './load.ts';
import { cpuMs, memoryMiB } from './processes.ts';

export interface Figures {
  per_second: number;
  p50_ms?: number;
  p99_ms?: number;
  cpu_us?: number;
  postgres_cpu_us?: number;
  memory_mib?: number;
}

/** One line of the report. A ratio is our speed over the other side's, so more is better and the target is a least. */
export interface Row {
  name: string;
  ratio: number;
  target: number;
  figures: Record<string, Figures>;
  notes?: string[];
}

export interface Pace {
  rounds: number;
  seconds: number;
  /** For each contender, before the first round. The compiler needs a few seconds of load to finish its work. */
  warmUpSeconds: number;
}

export interface Processes {
  pid: number;
  postgresPid?: number | undefined;
}

function percentile(values: number[], share: number): number {
  return (
    Float64Array.from(values).toSorted()[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN
  );
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** Measures what `run` makes the processes do. It gives how many units were done, in how many seconds. */
export async function observe(
  { pid, postgresPid }: Processes,
  run: () => Promise<{ count: number; seconds: number }>,
): Promise<Figures> {
  const before = { own: cpuMs(pid), postgres: postgresPid && cpuMs(postgresPid) };
  const { count, seconds } = await run();
  return {
    per_second: count / seconds,
    cpu_us: ((cpuMs(pid) - before.own) * 1000) / count,
    ...(postgresPid && { postgres_cpu_us: ((cpuMs(postgresPid) - Number(before.postgres)) * 1000) / count }),
    memory_mib: memoryMiB(pid),
  };
}

/** Something that can be measured for so many seconds. */
export type Contender = (seconds: number) => Promise<Figures>;

export function underLoad(server: Processes & { port: number }, load: Omit<Load, 'port'>): Contender {
  return async (duration) => {
    let latencies: number[] = [];
    const figures = await observe(server, async () => {
      const run = await runLoad({ port: server.port, ...load }, duration);
      latencies = run.latencies;
      return { count: latencies.length, seconds: run.seconds };
    });
    return { ...figures, p50_ms: median(latencies), p99_ms: percentile(latencies, 0.99) };
  };
}

/** Warms each contender up, then takes them in turn for several rounds, and gives the median of each figure. */
export async function compare<Name extends string>(
  contenders: Record<Name, Contender>,
  { rounds, seconds, warmUpSeconds }: Pace,
): Promise<Record<Name, Required<Figures>>> {
  const entries = Object.entries<Contender>(contenders).map(([name, measure]) => ({
    name,
    measure,
    runs: new Array<Figures>(),
  }));
  for (const { measure } of entries) await measure(warmUpSeconds);
  for (let round = 0; round < rounds; round++) {
    for (const { measure, runs } of entries) runs.push(await measure(seconds));
  }
  const medians = (runs: Figures[]): object =>
    Object.fromEntries(
      Object.keys(runs[0] ?? {}).map((figure) => [figure, median(runs.map((run) => Number(Reflect.get(run, figure))))]),
    );
  // Object.fromEntries forgets its keys.
  return Object.fromEntries(entries.map(({ name, runs }) => [name, medians(runs)])) as Record<Name, Required<Figures>>;
}
