import { Badge, Group, Stack, Text, Title } from '@mantine/core';
import { Bot, CircleCheck, CircleSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAll } from '../api/queries.ts';
import { counted, inWords } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Searchable } from '../ui/searchable.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import { State } from '../ui/values.tsx';
import { useApp, useChosenRole } from './current.ts';
import { RolePicker } from './role-picker.tsx';
import { type Datasheet, toolVerdicts } from './tool-verdicts.ts';

export function McpTab(): ReactNode {
  const [role] = useChosenRole();
  if (!role) return <Empty title="This app has no roles" />;
  return (
    <>
      <Group align="flex-end">
        <RolePicker />
        <Text c="dimmed" flex="1 1 20rem">
          What an AI tool gets with this role. This is a preview: whether a person may use MCP is set on their group and
          on their own page.
        </Text>
      </Group>
      <RolePreview role_id={role.id} />
    </>
  );
}

function RolePreview({ role_id }: { role_id: string }): ReactNode {
  const app_id = useApp().id;
  const preview = useAll(
    'GET /api/apps/:app_id/roles/:role_id/mcp-preview',
    { app_id, role_id },
    (page) => page.robots,
  );
  return (
    <Loaded query={preview}>
      {(sheets) => (
        <>
          <Tools sheets={sheets} />
          <Panel title="Robots" about={`robots_list shows ${counted(sheets.length, 'robot')}.`}>
            {sheets.length === 0 && (
              <Empty icon={Bot} title="This role reaches no robot">
                Grant it some slugs in the Roles tab.
              </Empty>
            )}
            <Searchable
              items={sheets.map((sheet) => ({ ...sheet, name: sheet.robot_name }))}
              label="Search robots"
              pageSize={5}
            >
              {(shown) => shown.map((sheet) => <Sheet key={sheet.robot_id} sheet={sheet} />)}
            </Searchable>
          </Panel>
        </>
      )}
    </Loaded>
  );
}

function Tools({ sheets }: { sheets: Datasheet[] }): ReactNode {
  const verdicts = toolVerdicts(sheets);
  const answering = verdicts.filter(({ refusal }) => !refusal).length;
  return (
    <Panel
      title="Tools"
      about={`All ${verdicts.length} are always listed; ${answering} would answer. Commands also need robots:control on the person's connection.`}
    >
      <ul className="choices">
        {verdicts.map(({ tool, refusal }) => (
          <Group component="li" key={tool} gap="xs" align="flex-start" wrap="nowrap">
            <Text component="span" c={refusal ? 'dimmed' : 'var(--good)'} mt={2}>
              {refusal ? <CircleSlash /> : <CircleCheck />}
            </Text>
            <div>
              <Text className="mono" fw={600} c={refusal && 'dimmed'}>
                {tool}
              </Text>
              <Text size="xs" c="dimmed">
                {refusal ? `Refuses. ${refusal}` : 'Answers'}
              </Text>
            </div>
          </Group>
        ))}
      </ul>
    </Panel>
  );
}

function Sheet({ sheet }: { sheet: Datasheet }): ReactNode {
  return (
    <Stack gap={4} className="datasheet">
      <Group gap="xs">
        <Title order={3}>{sheet.robot_name}</Title>
        <State is={sheet.online ? 'online' : 'offline'} />
        {sheet.capabilities.action_history && <Badge color="accent">Job history</Badge>}
        {sheet.capabilities.assets && <Badge color="accent">Assets</Badge>}
      </Group>
      <Rows
        rows={sheet.exposures}
        columns={{
          Slug: ({ slug }) => <span className="mono">{slug}</span>,
          Kind: ({ kind }) => inWords(kind),
          Approval: ({ approval }) => approval && inWords(approval),
          Description: ({ description }) => (
            <Text c="dimmed" miw="14rem">
              {description}
            </Text>
          ),
        }}
        empty={<Text c="dimmed">It is listed, but none of its slugs is granted.</Text>}
      />
    </Stack>
  );
}
