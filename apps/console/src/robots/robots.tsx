import { Badge, Group, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input } from '../api/client.ts';
import { Filter, SearchBox } from '../ui/fields.tsx';
import { counted } from '../ui/format.ts';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { Paged, Rows } from '../ui/table.tsx';
import { State } from '../ui/values.tsx';
import { AddRobot } from './connect.tsx';
import { RobotLink } from './robot-link.tsx';

export function Robots(): ReactNode {
  const [filters, filter] = useSetState<Input<'GET /api/client/robots'>>({});
  const empty =
    filters.name === undefined && filters.online === undefined ? (
      <Empty icon={Bot} title="No robots yet">
        Add one to get its token, and the command that connects it.
      </Empty>
    ) : (
      <Empty icon={Bot} title="No robot matches" />
    );
  return (
    <Page title="Robots" actions={<AddRobot />}>
      <Panel>
        <Group gap="xs">
          <SearchBox label="Search by name" onSearch={(name) => filter({ name })} />
          <Filter
            label="State"
            any="Any state"
            options={['online', 'offline']}
            onChange={(state) => filter({ online: state && state === 'online' })}
          />
        </Group>
        <Paged route="GET /api/client/robots" input={filters} every={5000}>
          {({ robots, total }) => (
            <>
              <Rows
                rows={robots}
                columns={{
                  Name: ({ id, name }) => <RobotLink id={id} name={name} />,
                  State: ({ online }) => <State is={online ? 'online' : 'offline'} />,
                  Alerts: ({ alerts }) =>
                    alerts.map(({ name, severity }, index) => (
                      <Badge key={index} mr={4} color={severity === 'error' ? 'bad' : 'warn'}>
                        {name}
                      </Badge>
                    )),
                }}
                empty={empty}
              />
              {total > 0 && <Text c="dimmed">{counted(total, 'robot')}</Text>}
            </>
          )}
        </Paged>
      </Panel>
    </Page>
  );
}
