import { Switch, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { GroupRow } from '../api/names.ts';
import { useWrite } from '../api/queries.ts';

export function McpSwitch({ group }: { group: GroupRow }): ReactNode {
  const update = useWrite('PATCH /api/org/groups/:group_id', 'Saved. It applies to their next call.');
  if (group.is_org_admins) return <Text c="dimmed">Always on</Text>;

  const on = update.isPending ? update.variables.mcp_enabled : group.mcp_enabled;
  return (
    <Switch
      aria-label={`MCP for ${group.name}`}
      label={on ? 'On' : 'Off'}
      checked={on}
      onChange={() => update.mutate({ group_id: group.id, mcp_enabled: !on })}
    />
  );
}
