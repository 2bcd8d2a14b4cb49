import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FleetAlerts, FleetJobs } from '../activity/jobs-and-alerts.tsx';
import { useMe } from '../shell/me.ts';
import { Page, Panel } from '../ui/page.tsx';
import { Copyable } from '../ui/values.tsx';

export function Overview(): ReactNode {
  const { mcp_url } = useMe();
  return (
    <Page title="Overview">
      <Panel>
        <Copyable label="MCP URL" text={mcp_url} />
      </Panel>
    </Page>
  );
}
