import type { Figures, Row } from './harness/measure.ts';

const UNITS: [keyof Figures, string][] = [
  ['per_second', '/s'],
  ['p50_ms', ' ms p50'],
  ['p99_ms', ' ms p99'],
  ['cpu_us', ' µs CPU'],
  ['postgres_cpu_us', ' µs PostgreSQL'],
  ['memory_mib', ' MiB'],
];

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function describeRow({ name, ratio, target, figures, notes = [] }: Row): string {
  const verdict = `${name}: ${rounded(ratio)}× (target ${rounded(target)}×, ${ratio >= target ? 'met' : 'MISSED'})`;
  const sides = Object.entries(figures).map(([side, measured]) => {
    const parts = UNITS.flatMap(([figure, unit]) =>
      measured[figure] === undefined ? [] : rounded(measured[figure]) + unit,
    );
    return `${side.padEnd(12)}${parts.join(', ')}`;
  });
  return [verdict, ...sides, ...notes].join('\n  ');
}
