import { Group, Progress, Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { bytes, counted, inWords } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

const DAYS = 14;

export function Usage(): ReactNode {
  const usage = useRead('GET /api/org/usage', { days: DAYS });
  return (
    <div className="halves">
      <Panel title="Quotas" about="The operator of this server sets them.">
        <Loaded query={usage}>
          {({ quotas }) => Object.entries(quotas).map(([name, quota]) => <Quota key={name} name={name} {...quota} />)}
        </Loaded>
      </Panel>
      <Panel title="Tool calls" about={`Per day in UTC, over the last ${DAYS} days.`}>
        <Loaded query={usage}>{({ calls_per_day }) => <CallBars days={calls_per_day} />}</Loaded>
      </Panel>
    </div>
  );
}

function Quota({ name, used, limit }: { name: string; used: number; limit: number }): ReactNode {
  const amount = name === 'asset_bytes' ? bytes : (count: number) => count.toLocaleString('en');
  const label = name === 'asset_bytes' ? 'Assets' : inWords(name);
  const share = used >= limit ? 1 : used / limit;
  return (
    <div>
      <Group justify="space-between" mb={4}>
        <Text>{label}</Text>
        <Text c="dimmed">
          {amount(used)} of {amount(limit)}
        </Text>
      </Group>
      <Progress aria-label={label} size="sm" value={share * 100} color={share > 0.9 ? 'var(--warn)' : undefined} />
    </div>
  );
}

function CallBars({ days }: { days: { day: string; calls: number }[] }): ReactNode {
  const counts = days.map(({ calls }) => calls);
  const most = Math.max(1, ...counts);
  return (
    <div>
      <Text size="xl" fw={650}>
        {counted(
          counts.reduce((sum, calls) => sum + calls, 0),
          'call',
        )}
      </Text>
      <div className="bars">
        {days.map(({ day, calls }) => (
          <Tooltip key={day} label={`${day}: ${counted(calls, 'call')}`}>
            <div
              role="img"
              aria-label={`${day}: ${counted(calls, 'call')}`}
              style={{ height: `${(calls / most) * 100}%` }}
            />
          </Tooltip>
        ))}
      </div>
      <Group justify="space-between" c="dimmed" mt={4}>
        <Text size="xs">{days[0]?.day}</Text>
        <Text size="xs">Today</Text>
      </Group>
    </div>
  );
}
