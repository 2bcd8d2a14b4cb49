import { Group, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input } from '../api/client.ts';
import { SearchBox } from '../ui/fields.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { State, Time } from '../ui/values.tsx';
import { AddRobot } from './connect.tsx';
import { RobotLink } from './robot-link.tsx';

export function Robots(): ReactNode {
  const [filters, filter] = useSetState<Input<'GET /api/robots'>>({});
  return (
    <Page title="Robots" actions={<AddRobot />}>
      <Panel>
        <Group gap="xs">
          <SearchBox label="Search by name" onSearch={(name) => filter({ name })} />
        </Group>
        <PagedTable
          route="GET /api/robots"
          input={filters}
          every={5000}
          rows={(page) => page.robots}
          columns={{
            Name: ({ id, name }) => <RobotLink id={id} name={name} />,
            Link: ({ online }) => <State is={online ? 'online' : 'offline'} />,
            Configuration: ({ published_version: version }) =>
              version > 0 ? `Version ${version}` : <Text c="dimmed">None yet</Text>,
            Added: ({ created_at }) => <Time at={created_at} />,
          }}
          empty={
            filters.name ? (
              <Empty icon={Bot} title="No robot matches" />
            ) : (
              <Empty icon={Bot} title="No robots yet">
                Add one to get its token, and the command that connects it.
              </Empty>
            )
          }
        />
      </Panel>
    </Page>
  );
}
