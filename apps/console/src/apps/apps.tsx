import { TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGroups } from '../api/names.ts';
import { GroupName } from '../groups/group-name.tsx';
import { NewGroup } from '../groups/groups.tsx';
import { GroupSelect } from '../ui/fields.tsx';
import { FormButton } from '../ui/form.tsx';
import { Link } from '../ui/link.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/values.tsx';

export function Apps(): ReactNode {
  const needsGroup = useGroups().data?.every((group) => group.is_org_admins);
  return (
    <Page
      title="Apps"
      about="An app attaches robots, and holds the roles that open them to the members of one group."
      actions={!needsGroup && <NewApp />}
    >
      <Panel>
        <PagedTable
          route="GET /api/apps"
          input={{}}
          rows={(page) => page.apps}
          columns={{
            Name: ({ id, name }) => (
              <Link to="/apps/$appId" params={{ appId: id }}>
                {name}
              </Link>
            ),
            Group: ({ group_id }) => <GroupName id={group_id} />,
            Created: ({ created_at }) => <Time at={created_at} />,
          }}
          empty={
            <Empty icon={LayoutGrid} title="No apps yet" action={needsGroup && <NewGroup />}>
              {needsGroup
                ? 'An app belongs to a group of members, so make one of those first.'
                : 'Without one, only admins reach your robots.'}
            </Empty>
          }
        />
      </Panel>
    </Page>
  );
}

function NewApp(): ReactNode {
  const navigate = useNavigate();
  return (
    <FormButton
      label="New app"
      route="POST /api/apps"
      initial={{ name: '', group_id: '' }}
      submit="Create app"
      onDone={({ id }) => navigate({ to: '/apps/$appId', params: { appId: id } })}
    >
      {(form) => (
        <>
          <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />
          <GroupSelect
            label="Group"
            description="Its members can be given the app's roles."
            required
            only={(group) => !group.is_org_admins}
            {...form.getInputProps('group_id')}
          />
        </>
      )}
    </FormButton>
  );
}
