import { Anchor, Stack, Text } from '@mantine/core';
import { HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { FleetAlerts, FleetJobs } from '../activity/jobs-and-alerts.tsx';
import { useRead } from '../api/queries.ts';
import { RobotLink } from '../robots/robot-link.tsx';
import { useMe } from '../shell/me.ts';
import { Page, Panel } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Copyable } from '../ui/values.tsx';
import { Guide } from './guide.tsx';

const ROWS = 5;

export function Overview(): ReactNode {
  const { mcp_url } = useMe();
  const health = useRead('GET /api/org/health', { limit: ROWS }, { refetchInterval: 5000 });
  return (
    <Page title="Overview">
      <Loaded query={health}>
        {({ total, online, with_problems }) => (
          <>
            <Guide />
            {total > 0 && (
              <div className="tiles">
                <Figure label="Robots" value={total} />
                <Figure label="Online" value={online} />
                <Figure label="Need attention" value={with_problems} warns />
                <RunningCount />
              </div>
            )}
            <Panel>
              <Copyable label="MCP URL" text={mcp_url} />
              <Text c="dimmed" mt={-8}>
                People paste this into their AI tool, then sign in.{' '}
                <Anchor href="/mcp">How to connect each tool</Anchor>
              </Text>
            </Panel>
            {total > 0 && <Fleet />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Figure({ label, value, warns }: { label: string; value: number | undefined; warns?: boolean }): ReactNode {
  return (
    <Stack className="panel" p="md" gap={0}>
      <Text c="dimmed">{label}</Text>
      <Text fz="1.75rem" fw={600} lh={1.3} c={warns && value ? 'var(--warn)' : undefined}>
        {value?.toLocaleString('en') ?? '…'}
      </Text>
    </Stack>
  );
}

function RunningCount(): ReactNode {
  const jobs = useRead('GET /api/org/jobs', { state: 'running', limit: ROWS }, { refetchInterval: 2000 });
  return <Figure label="Running jobs" value={jobs.data?.counts.running} />;
}

function Fleet(): ReactNode {
  return (
    <>
      <div className="halves">
        <Panel title="Fleet health">
          <PagedTable
            route="GET /api/org/health"
            input={{ limit: ROWS }}
            every={5000}
            rows={(page) => page.robots}
            columns={{
              Robot: ({ id, name }) => <RobotLink id={id} name={name} />,
              Problem: ({ problems }) => problems.map(({ message }) => <Text key={message}>{message}</Text>),
            }}
            empty={<Empty icon={HeartPulse} title="Every robot is online and well" />}
          />
        </Panel>
        <Panel title="Firing alerts">
          <FleetAlerts input={{ state: 'firing', limit: ROWS }} none="No alert is firing" />
        </Panel>
      </div>
      <Panel title="Running jobs">
        <FleetJobs input={{ state: 'running', limit: ROWS }} none="Nothing is running" />
      </Panel>
    </>
  );
}
