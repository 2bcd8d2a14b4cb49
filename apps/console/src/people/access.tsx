import { Alert, Group, SegmentedControl, Select } from '@mantine/core';
import { CircleCheck, CircleX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead, useWrite } from '../api/queries.ts';
import { CLEARABLE, RobotSelect } from '../ui/fields.tsx';
import { Panel } from '../ui/page.tsx';
import { Preview } from '../ui/preview.tsx';
import { Loaded } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import type { User } from './users.tsx';

const OVERRIDES: { value: User['mcp_access']; label: string }[] = [
  { value: 'default', label: 'As the group' },
  { value: 'allowed', label: 'Allowed' },
  { value: 'denied', label: 'Denied' },
];

export function McpAccess({ user }: { user: User }): ReactNode {
  const update = useWrite('PATCH /api/org/users/:user_id');
  return (
    <Panel title="MCP access" about="A change applies to their very next call.">
      {!user.tier && (
        <SegmentedControl
          aria-label="MCP override"
          data={OVERRIDES}
          value={update.isPending ? update.variables.mcp_access : user.mcp_access}
          onChange={(mcp_access) => update.mutate({ user_id: user.id, mcp_access })}
        />
      )}
      <Loaded query={useRead('GET /api/org/users/:user_id/access', { user_id: user.id })}>
        {({ gate }) => <Verdict {...gate} title={gate.passes ? 'May use AI tools' : 'May not use AI tools'} />}
      </Loaded>
    </Panel>
  );
}

export function RoleCheck({ user_id }: { user_id: string }): ReactNode {
  const [robotId, setRobotId] = useState<string | null>(null);
  const [slug, setSlug] = useState<string | null>(null);
  const robot_id = robotId ?? '';
  const enabled = robotId !== null;
  const exposures = useRead('GET /api/robots/:robot_id/exposures', { robot_id }, { enabled }).data?.exposures;
  const check = useRead(
    'GET /api/org/users/:user_id/access',
    { user_id, robot_id, slug: slug ?? undefined },
    { enabled },
  );

  function chooseRobot(id: string | null): void {
    setRobotId(id);
    setSlug(null);
  }
  return (
    <Panel title="Check access" about="See whether their roles reach a robot, and why.">
      <Group gap="xs">
        <RobotSelect aria-label="Robot" placeholder="Choose a robot" value={robotId} onChange={chooseRobot} />
        <Select
          aria-label="Slug"
          placeholder="Any slug"
          searchable
          {...CLEARABLE}
          disabled={!enabled}
          data={exposures?.map((exposure) => exposure.slug)}
          value={slug}
          onChange={setSlug}
        />
      </Group>
      {enabled && (
        <Loaded query={check}>
          {({ role }) =>
            role && (
              <>
                <Verdict {...role} title={role.passes ? 'Granted' : 'Not granted'} />
                <Preview value={role.rights} />
                <Rows
                  rows={role.assignments}
                  columns={{ App: (row) => row.app_name, Role: (row) => row.role_name, Why: (row) => row.reason }}
                />
              </>
            )
          }
        </Loaded>
      )}
    </Panel>
  );
}

function Verdict({ passes, title, reason }: { passes: boolean; title: string; reason: string }): ReactNode {
  return (
    <Alert role="status" color={passes ? 'good' : 'bad'} icon={passes ? <CircleCheck /> : <CircleX />} title={title}>
      {reason}
    </Alert>
  );
}
