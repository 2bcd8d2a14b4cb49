import { Group, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { Users as UsersIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input, Output } from '../api/client.ts';
import { useGroups } from '../api/names.ts';
import { GroupName } from '../groups/group-name.tsx';
import { CLEARABLE, GroupSelect, SearchBox } from '../ui/fields.tsx';
import { Link } from '../ui/link.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { State, Time } from '../ui/values.tsx';
import { Invite } from './invite.tsx';

export type User = Output<'GET /api/org/users/:user_id'>;

export function Users(): ReactNode {
  const [filters, filter] = useSetState<Input<'GET /api/org/users'>>({});
  return (
    <Page title="Users" about="Everyone who has an account." actions={<Invite label="Invite a person" />}>
      <Panel>
        <Group gap="xs">
          <SearchBox label="Search by email or name" onSearch={(search) => filter({ search })} />
          <GroupSelect
            aria-label="Group"
            placeholder="Any group"
            {...CLEARABLE}
            onChange={(id) => filter({ group_id: id ?? undefined })}
          />
        </Group>
        <UserTable input={filters} />
      </Panel>
    </Page>
  );
}

export function UserTable({ input }: { input: Input<'GET /api/org/users'> }): ReactNode {
  const groups = useGroups().data;
  const byGroup = (user: User): string | undefined => {
    const group = groups?.find(({ id }) => id === user.group_id);
    return group && `${group.mcp_enabled ? 'On' : 'Off'}, as the group`;
  };
  const mcpOf = (user: User): ReactNode =>
    user.mcp_access === 'default' ? <Text c="dimmed">{byGroup(user)}</Text> : <State is={user.mcp_access} />;
  return (
    <PagedTable
      route="GET /api/org/users"
      input={input}
      rows={(page) => page.users}
      columns={{
        Person: (user) => <UserName user={user} />,
        Group: (user) => <GroupName id={user.group_id} />,
        MCP: (user) => (user.tier ? <Text c="dimmed">Always on</Text> : mcpOf(user)),
        Joined: (user) => <Time at={user.created_at} />,
      }}
      empty={<Empty icon={UsersIcon} title={input.search ? 'Nobody matches' : 'Nobody here yet'} />}
    />
  );
}

export function UserName({ user }: { user: User }): ReactNode {
  return (
    <>
      <Link to="/users/$userId" params={{ userId: user.id }}>
        {user.email}
      </Link>
      {user.display_name && <Text c="dimmed">{user.display_name}</Text>}
    </>
  );
}
