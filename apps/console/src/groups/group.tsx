import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { UserTable } from '../people/users.tsx';
import { ConfirmButton } from '../ui/confirm.tsx';
import { counted } from '../ui/format.ts';
import { Link } from '../ui/link.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { RenameButton } from '../ui/rename.tsx';
import { Loaded } from '../ui/states.tsx';
import { McpSwitch } from './mcp-switch.tsx';
import { IdentityProvider } from './provider.tsx';

export function GroupPage(): ReactNode {
  const { groupId: group_id } = useParams({ from: '/settings/groups/$groupId' });
  const navigate = useNavigate();
  return (
    <Loaded query={useRead('GET /api/org/groups/:group_id', { group_id })}>
      {(group) => (
        <Page
          parent={<Link to="/settings/groups">Groups</Link>}
          title={group.name}
          about={`${counted(group.user_count, 'user')} and ${counted(group.app_count, 'app')}`}
          actions={
            <>
              <RenameButton route="PATCH /api/org/groups/:group_id" initial={{ group_id, name: group.name }} />
              {!group.is_org_admins && (
                <ConfirmButton
                  destructive
                  label="Delete group"
                  route="DELETE /api/org/groups/:group_id"
                  input={{ group_id }}
                  done="Group deleted"
                  onDone={() => navigate({ to: '/settings/groups' })}
                />
              )}
            </>
          }
        >
          <Panel
            title="MCP"
            about="Whether members may use AI tools. A person's own override comes first."
            actions={<McpSwitch group={group} />}
          />
          {!group.is_org_admins && <IdentityProvider group_id={group_id} />}
          <Panel title="Members">
            <UserTable input={{ group_id }} />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
