import { Anchor, Button, Stack, Text } from '@mantine/core';
import { Network } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead, useWrite } from '../api/queries.ts';
import { openDialog } from '../ui/dialog.tsx';
import { inWords } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Searchable } from '../ui/searchable.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import { Source, State } from '../ui/values.tsx';
import { useRobot } from './current.ts';
import { useGraph } from './use-graph.ts';

export function RosGraph(): ReactNode {
  const { id: robot_id, online } = useRobot();
  const query = useGraph();
  const refresh = useWrite('POST /api/robots/:robot_id/introspection/refresh', 'The graph is up to date');
  const none = (
    <Empty icon={Network} title="The robot has not listed its graph yet">
      {online ? 'It is being asked for it.' : 'It can once it is online.'}
    </Empty>
  );
  return (
    <Panel
      title="ROS graph"
      about="All that the robot has. Callers reach only what the configuration exposes."
      actions={
        <>
          {query.data?.graph && query.data.stale && <State is="stale" />}
          <Button
            variant="default"
            disabled={!online}
            loading={refresh.isPending}
            onClick={() => refresh.mutate({ robot_id })}
          >
            Refresh
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {({ graph }) =>
          graph ? (
            <Searchable
              label="Search names"
              pageSize={50}
              items={[
                ...graph.topics.map((entry) => ({ ...entry, kind: 'Topic' })),
                ...graph.services.map((entry) => ({ ...entry, kind: 'Service' })),
                ...graph.actions.map((entry) => ({ ...entry, kind: 'Action' })),
              ]}
            >
              {(shown) => (
                <Rows
                  rows={shown}
                  columns={{
                    Name: ({ name }) => <span className="mono">{name}</span>,
                    Kind: ({ kind }) => kind,
                    Type: ({ types }) => types.map((type) => <TypeLink key={type} robot_id={robot_id} type={type} />),
                  }}
                  empty={<Empty icon={Network} title="The graph is empty" />}
                />
              )}
            </Searchable>
          ) : (
            none
          )
        }
      </Loaded>
    </Panel>
  );
}

interface TypeProps {
  robot_id: string;
  type: string;
}

function TypeLink(props: TypeProps): ReactNode {
  return (
    <Anchor
      component="button"
      display="block"
      ff="monospace"
      fz="0.8125rem"
      ta="left"
      onClick={() => openDialog(props.type, <Definition {...props} />)}
    >
      {props.type}
    </Anchor>
  );
}

interface Field {
  name: string;
  type: string;
  array?: boolean;
  fields?: Field[] | null;
}

function Definition({ robot_id, type }: TypeProps): ReactNode {
  return (
    <Loaded query={useRead('GET /api/robots/:robot_id/types', { robot_id, type_names: [type] })}>
      {({ definitions: [definition] }) => {
        if (!definition) return <Text>The robot cannot describe this type.</Text>;
        const parts = Object.entries(definition).filter((part): part is [string, Field[]] => Array.isArray(part[1]));
        return (
          <Stack gap="xs">
            {parts.map(([part, fields]) => (
              <div key={part}>
                <Text fw={550}>{inWords(part)}</Text>
                <Source text={linesOf(fields).join('\n') || 'No fields'} />
              </div>
            ))}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function linesOf(fields: Field[]): string[] {
  return fields.flatMap((field) => [
    `${field.name}: ${field.type}${field.array ? '[]' : ''}`,
    ...linesOf(field.fields ?? []).map((line) => `  ${line}`),
  ]);
}
