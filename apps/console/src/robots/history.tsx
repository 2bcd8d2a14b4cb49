import { Select, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { ChartLine } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useRead } from '../api/queries.ts';
import { Panel } from '../ui/page.tsx';
import { Empty, Loaded, Loading } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import { Time } from '../ui/values.tsx';
import type { ChartLook, Point } from './chart.tsx';
import { useRobot } from './current.ts';

const Chart = lazy(async () => ({ default: (await import('./chart.tsx')).Chart }));

const SPANS = new Map([
  [15, '15 minutes'],
  [60, 'hour'],
  [360, '6 hours'],
  [1440, 'day'],
  [10_080, 'week'],
  [43_200, '30 days'],
]);
const BUCKETS = 300;
const MAX_SAMPLES = 500;

export function History(): ReactNode {
  const robot_id = useRobot().id;
  const exposures = useRead('GET /api/robots/:robot_id/exposures', { robot_id }).data?.exposures;
  const recorded = exposures?.filter((exposure) => exposure.recorded) ?? [];
  const [chosen, choose] = useState<string | null>(null);
  const [span, setSpan] = useState<string | null>(null);

  const datapoint = recorded.find(({ slug }) => slug === chosen) ?? recorded[0];
  if (!datapoint) {
    const none = (
      <Empty icon={ChartLine} title="No history is kept">
        Turn on a datapoint's retention in the configuration.
      </Empty>
    );
    return <Panel title="History">{exposures ? none : <Loading />}</Panel>;
  }

  const usual = datapoint.chart?.default_window_minutes ?? 60;
  const minutes = Number(span ?? usual);
  const spans = [...new Set([...SPANS.keys(), usual])].sort((a, b) => a - b);
  const small = { size: 'xs', w: '8.5rem', allowDeselect: false };
  return (
    <Panel
      title="History"
      actions={
        <>
          <Select
            {...small}
            aria-label="Datapoint"
            data={recorded.map(({ slug }) => slug)}
            value={datapoint.slug}
            onChange={choose}
          />
          <Select
            {...small}
            aria-label="Period"
            data={spans.map((length) => ({
              value: String(length),
              label: `Last ${SPANS.get(length) ?? `${length} minutes`}`,
            }))}
            value={String(minutes)}
            onChange={setSpan}
          />
        </>
      }
    >
      <Samples
        key={datapoint.slug}
        slug={datapoint.slug}
        minutes={minutes}
        look={{ ...datapoint.chart, unit: datapoint.unit }}
      />
    </Panel>
  );
}

function Samples({ slug, minutes, look }: { slug: string; minutes: number; look: ChartLook }): ReactNode {
  const robot_id = useRobot().id;
  const latest = useRead('GET /api/robots/:robot_id/datapoints/:slug', { robot_id, slug });
  // Only numbers can be averaged. Anything else is listed as it came.
  const shape =
    typeof latest.data?.value === 'number'
      ? ({ window: `${Math.ceil((minutes * 60) / BUCKETS)}s`, agg: 'avg' } as const)
      : {};
  const history = useRead(
    'GET /api/robots/:robot_id/datapoints/:slug/history',
    { robot_id, slug, from: `now-${minutes}m`, limit: MAX_SAMPLES, ...shape },
    { enabled: latest.isFetched, refetchInterval: 10_000, placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={history}>
      {({ buckets, samples = [], truncated }) => (
        <>
          <Points slug={slug} points={buckets ?? samples} look={look} />
          {truncated && <Text c="dimmed">Only the first {MAX_SAMPLES} values are shown. Choose a shorter period.</Text>}
        </>
      )}
    </Loaded>
  );
}

function Points({ slug, points, look }: { slug: string; points: Point[]; look: ChartLook }): ReactNode {
  if (points.length === 0) return <Empty icon={ChartLine} title="Nothing was recorded in this period" />;
  if (points.every(({ value }) => typeof value === 'number' || typeof value === 'boolean')) {
    return (
      <Suspense fallback={<Loading />}>
        <Chart label={slug} points={points} {...look} />
      </Suspense>
    );
  }
  return (
    <div className="scrolls" style={{ maxHeight: '20rem' }}>
      <Rows
        rows={points.toReversed()}
        columns={{
          Time: ({ at }) => <Time at={at} exact />,
          Value: ({ value }) => <span className="mono">{JSON.stringify(value)}</span>,
        }}
      />
    </div>
  );
}
