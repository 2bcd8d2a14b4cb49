import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { isRefusal, useRead } from '../api/queries.ts';
import { ago } from '../ui/format.ts';
import { Facts } from '../ui/page.tsx';
import { Searchable } from '../ui/searchable.tsx';
import { Loading } from '../ui/states.tsx';
import { Json } from '../ui/values.tsx';
import { Camera } from './camera.tsx';
import { type Exposure, useRobot } from './current.ts';
import { Exposures } from './exposures.tsx';
import { History } from './history.tsx';

// Five reads a second in all keep a page that is left open within the rate limit.
const MS_PER_READ = 200;
const MAX_FIELDS = 12;

export function Live(): ReactNode {
  return (
    <Exposures kinds={['datapoint', 'camera']} none="This robot exposes nothing yet">
      {(exposures) => {
        const datapoints = exposures
          .filter(({ kind }) => kind === 'datapoint')
          .map((one) => ({ ...one, name: one.slug }));
        const cameras = exposures.filter(({ kind }) => kind === 'camera');
        return (
          <>
            <Searchable items={datapoints} label="Search datapoints" pageSize={12}>
              {(shown) => (
                <div className="readings">
                  {shown.map((datapoint) => (
                    <Value
                      key={datapoint.slug}
                      datapoint={datapoint}
                      every={Math.max(1000, shown.length * MS_PER_READ)}
                    />
                  ))}
                </div>
              )}
            </Searchable>
            <div className="halves">
              <History />
              {cameras.length > 0 && <Camera cameras={cameras} />}
            </div>
          </>
        );
      }}
    </Exposures>
  );
}

function Value({ datapoint, every }: { datapoint: Exposure; every: number }): ReactNode {
  const { slug, description } = datapoint;
  const { data, error, errorUpdatedAt } = useRead(
    'GET /api/robots/:robot_id/datapoints/:slug',
    { robot_id: useRobot().id, slug },
    { refetchInterval: every },
  );
  const waiting = errorUpdatedAt === 0 ? <Loading /> : <Text c="dimmed">No value yet</Text>;
  return (
    <Stack component="section" aria-label={slug} className="panel" p="md" gap={6}>
      <Title order={2} className="mono" c="dimmed" fz="0.8125rem" title={description ?? undefined}>
        {slug}
      </Title>
      {data ? <Reading value={data.value} datapoint={datapoint} /> : waiting}
      <Text size="xs" c="dimmed" mt="auto">
        {error && !isRefusal(error, 'no_data')
          ? error.message
          : data && `${data.online ? '' : 'Last known, '}${ago(data.age_ms)}`}
      </Text>
    </Stack>
  );
}

function Reading({ value, datapoint }: { value: unknown; datapoint: Exposure }): ReactNode {
  if (typeof value !== 'object' || value === null) {
    return (
      <Text fz={typeof value === 'string' ? 'md' : '1.75rem'} lh={1.2} fw={600} lineClamp={6}>
        {asText(value, datapoint.decimals)} {datapoint.unit}
      </Text>
    );
  }
  const fields = leavesOf(value, '')
    .take(MAX_FIELDS + 1)
    .toArray();
  if (fields.length === 0) return <Text c="dimmed">Empty</Text>;
  if (fields.length > MAX_FIELDS) return <Json value={value} />;
  return <Facts of={Object.fromEntries(fields.map(([path, leaf]) => [path, asText(leaf, null)]))} />;
}

function* leavesOf(value: unknown, path: string): Generator<[string, unknown], void, undefined> {
  if (typeof value !== 'object' || value === null) yield [path, value];
  else for (const [key, inner] of Object.entries(value)) yield* leavesOf(inner, path ? `${path}.${key}` : key);
}

function asText(value: unknown, decimals: number | null): string {
  if (typeof value !== 'number') return String(value);
  return decimals === null
    ? String(Number.isInteger(value) ? value : Number(value.toPrecision(6)))
    : value.toFixed(decimals);
}
