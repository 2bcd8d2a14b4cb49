import { Text, TextInput } from '@mantine/core';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { GroupName } from '../groups/group-name.tsx';
import { MoveButton } from '../groups/move.tsx';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { FormButton } from '../ui/form.tsx';
import { ButtonLink, Link } from '../ui/link.tsx';
import { Facts, Page, Panel } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { ShownOnce, State, Time } from '../ui/values.tsx';
import { McpAccess, RoleCheck } from './access.tsx';
import { Assignments } from './assignments.tsx';
import { Connections } from './connections.tsx';
import type { User } from './users.tsx';

export function UserPage(): ReactNode {
  const { userId: user_id } = useParams({ from: '/users/$userId' });
  const me = useMe();
  return (
    <Loaded query={useRead('GET /api/org/users/:user_id', { user_id })}>
      {(user) => {
        const editable = user.id !== me.id && (user.tier !== 'owner' || me.isOwner);
        return (
          <Page
            parent={<Link to="/users">Users</Link>}
            title={user.email}
            badge={user.tier && <State is={user.tier} />}
            actions={
              <ButtonLink variant="default" to="/audit" search={{ actor: user.email }}>
                Audit trail
              </ButtonLink>
            }
          >
            <div className="halves">
              <Panel title="Account">
                <Facts
                  of={{
                    Name: user.display_name,
                    Group: <GroupName id={user.group_id} />,
                    Joined: <Time at={user.created_at} />,
                  }}
                />
                {editable && <Changes user={user} />}
              </Panel>
              <McpAccess user={user} />
            </div>
            {!user.tier && <Assignments user={user} />}
            {!user.tier && <RoleCheck user_id={user_id} />}
            <Connections user_id={user_id} editable={editable} />
          </Page>
        );
      }}
    </Loaded>
  );
}

function Changes({ user }: { user: User }): ReactNode {
  const navigate = useNavigate();
  const user_id = user.id;
  return (
    <div className="buttons">
      <FormButton
        label="Rename"
        button={{ variant: 'default' }}
        route="PATCH /api/org/users/:user_id"
        initial={{ user_id, display_name: user.display_name ?? '' }}
        prepare={({ display_name }) => ({ user_id, display_name: display_name || null })}
        submit="Save"
        done="Saved"
      >
        {(form) => <TextInput label="Name" data-autofocus {...form.getInputProps('display_name')} />}
      </FormButton>
      <MoveButton
        route="POST /api/org/users/:user_id/move"
        preview="GET /api/org/users/:user_id/move-preview"
        ids={{ user_id }}
        to={(group) => group.id !== user.group_id}
      />
      {!user.tier && (
        <ConfirmButton
          label="Reset password"
          route="POST /api/org/users/:user_id/reset-link"
          input={{ user_id }}
          result={({ reset_url }) =>
            reset_url ? <ShownOnce secrets={{ 'Reset link': reset_url }} /> : <Text>The link was mailed to them.</Text>
          }
        />
      )}
      <ConfirmButton
        destructive
        label="Delete user"
        route="DELETE /api/org/users/:user_id"
        input={{ user_id }}
        done="User deleted"
        onDone={() => navigate({ to: '/users' })}
      />
    </div>
  );
}
