import type { ReactNode } from 'react';
import { ConfirmButton } from '../ui/confirm.tsx';
import { IN_ROW, type Opener } from '../ui/dialog.tsx';
import { AppSelect, RoleSelect } from '../ui/fields.tsx';
import { FormButton } from '../ui/form.tsx';
import { Link } from '../ui/link.tsx';
import { Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import type { User } from './users.tsx';

export function Assignments({ user }: { user: User }): ReactNode {
  const user_id = user.id;
  return (
    <Panel title="Roles" about="One in each app of their group." actions={<Assign user={user} label="Give a role" />}>
      <PagedTable
        route="GET /api/org/users/:user_id/assignments"
        input={{ user_id }}
        rows={(page) => page.assignments}
        columns={{
          App: ({ app_id, app_name }) => (
            <Link to="/apps/$appId" params={{ appId: app_id }}>
              {app_name}
            </Link>
          ),
          Role: ({ app_id, role_id, role_name }) => (
            <Link to="/apps/$appId/mcp" params={{ appId: app_id }} search={{ role: role_id }}>
              {role_name}
            </Link>
          ),
        }}
        actions={({ app_id, role_id }) => (
          <>
            <Assign user={user} label="Change" button={IN_ROW} app_id={app_id} role_id={role_id} />
            <ConfirmButton
              destructive
              label="Remove"
              button={IN_ROW}
              route="DELETE /api/org/users/:user_id/assignments/:app_id"
              input={{ user_id, app_id }}
              done="Role removed"
            />
          </>
        )}
        empty={<Empty title="No roles">Until they have one, they see no robots.</Empty>}
      />
    </Panel>
  );
}

type AssignProps = Opener & { user: User; app_id?: string; role_id?: string };

function Assign({ user, app_id = '', role_id = '', ...opener }: AssignProps): ReactNode {
  return (
    <FormButton
      title="Give a role"
      button={{ variant: 'default' }}
      {...opener}
      route="PUT /api/org/users/:user_id/assignments/:app_id"
      initial={{ user_id: user.id, app_id, role_id }}
      submit="Save"
      done="Role given"
    >
      {(form) => (
        <>
          <AppSelect
            groupId={user.group_id}
            label="App"
            required
            {...form.getInputProps('app_id')}
            onChange={(id) => form.setValues({ app_id: id ?? '', role_id: '' })}
          />
          {form.values.app_id && (
            <RoleSelect
              key={form.values.app_id}
              appId={form.values.app_id}
              label="Role"
              required
              {...form.getInputProps('role_id')}
            />
          )}
        </>
      )}
    </FormButton>
  );
}
