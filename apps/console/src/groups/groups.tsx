import { Badge, Checkbox, Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormButton } from '../ui/form.tsx';
import { Link } from '../ui/link.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { McpSwitch } from './mcp-switch.tsx';

export function Groups(): ReactNode {
  return (
    <Page
      title="Groups"
      about="Everyone is in one group. It decides how they sign in, and whether they may use AI tools."
      actions={<NewGroup />}
    >
      <Panel>
        <PagedTable
          route="GET /api/org/groups"
          input={{}}
          rows={(page) => page.groups}
          columns={{
            Name: (group) => (
              <Group gap="xs">
                <Link to="/settings/groups/$groupId" params={{ groupId: group.id }}>
                  {group.name}
                </Link>
                {group.is_org_admins && <Badge>Admins</Badge>}
              </Group>
            ),
            MCP: (group) => <McpSwitch group={group} />,
            'Signs in with': (group) => group.provider_issuer ?? 'Password',
          }}
        />
      </Panel>
    </Page>
  );
}

export function NewGroup(): ReactNode {
  return (
    <FormButton
      label="New group"
      route="POST /api/org/groups"
      initial={{ name: '', mcp_enabled: false }}
      submit="Create group"
      done="Group created"
    >
      {(form) => (
        <>
          <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
          <Checkbox
            label="Members may use AI tools (MCP)"
            description="Their roles still decide which robots they reach."
            {...form.getInputProps('mcp_enabled', { type: 'checkbox' })}
          />
        </>
      )}
    </FormButton>
  );
}
