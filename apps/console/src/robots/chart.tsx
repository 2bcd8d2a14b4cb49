import 'uplot/dist/uPlot.min.css';
import { useComputedColorScheme } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef } from 'react';
import uPlot from 'uplot';

export interface ChartLook {
  unit: string | null;
  y_min?: number | undefined;
  y_max?: number | undefined;
  style?: string | undefined;
}

export interface Point {
  at: string;
  value: unknown;
}

interface ChartProps extends ChartLook {
  label: string;
  points: Point[];
}

const HEIGHT = 290;

export function Chart({ label, points, unit, y_min, y_max, style }: ChartProps): ReactNode {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const host = useRef<HTMLDivElement>(null);
  const dark = useComputedColorScheme() === 'dark';

  useEffect(() => {
    if (!host.current || width === 0) return undefined;
    // A canvas cannot read the palette's variables.
    const [line, text, grid] = dark ? ['#5fd4c6', '#9fb1af', '#222d2f'] : ['#0b6b63', '#516160', '#e9eeed'];
    const axis = { stroke: text, grid: { stroke: grid, width: 1 }, ticks: { show: false } };
    const range = (_: uPlot, min: number, max: number): uPlot.Range.MinMax => {
      const [low, high] = uPlot.rangeNum(min, max, 0.1, true);
      return [y_min ?? low, y_max ?? high];
    };
    const series = {
      label: unit ? `${label} (${unit})` : label,
      stroke: line,
      fill: `${line}18`,
      width: 2,
      points: { show: points.length === 1 },
      ...(style === 'step' && { paths: uPlot.paths.stepped?.({ align: 1 }) }),
    };
    const plot = new uPlot(
      { width, height: HEIGHT, series: [{}, series], axes: [{ ...axis, space: 70 }, axis], scales: { y: { range } } },
      [points.map(({ at }) => Date.parse(at) / 1000), points.map(({ value }) => Number(value))],
      host.current,
    );
    return () => plot.destroy();
  }, [label, points, unit, y_min, y_max, style, width, dark]);

  return (
    <div ref={ref} role="img" aria-label={`Chart of ${label}, last at ${String(points.at(-1)?.value)} ${unit ?? ''}`}>
      <div ref={host} style={{ width: 0, minHeight: HEIGHT }} />
    </div>
  );
}
