import { Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../ui/confirm.tsx';
import { FormButton } from '../ui/form.tsx';
import { RenameButton } from '../ui/rename.tsx';
import { Empty } from '../ui/states.tsx';
import { useApp, useChosenRole } from './current.ts';
import { Permissions } from './permissions.tsx';
import { RolePicker } from './role-picker.tsx';

export function Roles(): ReactNode {
  const { id: app_id } = useApp();
  const [role, choose] = useChosenRole();
  const create = (
    <FormButton
      label="New role"
      button={{ variant: 'default' }}
      route="POST /api/apps/:app_id/roles"
      initial={{ app_id, name: '' }}
      submit="Create role"
      onDone={({ id }) => choose(id)}
    >
      {(form) => <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />}
    </FormButton>
  );
  if (!role) return <Empty title="This app has no roles" action={create} />;

  const ids = { app_id, role_id: role.id };
  return (
    <>
      <Group justify="space-between" align="flex-end">
        <RolePicker />
        <Group gap="xs">
          {create}
          <RenameButton route="PATCH /api/apps/:app_id/roles/:role_id" initial={{ ...ids, name: role.name }} />
          <ConfirmButton
            destructive
            label="Delete role"
            route="DELETE /api/apps/:app_id/roles/:role_id"
            input={ids}
            done="Role deleted"
          />
        </Group>
      </Group>
      <Permissions key={role.id} {...ids} />
    </>
  );
}
