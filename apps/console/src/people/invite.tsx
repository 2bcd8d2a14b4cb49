import { Alert, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { useApps, useGroups } from '../api/names.ts';
import { CLEARABLE, GroupSelect, RoleSelect } from '../ui/fields.tsx';
import { FormButton } from '../ui/form.tsx';
import { ShownOnce } from '../ui/values.tsx';

export function Invite({ label, groupId = '' }: { label: string; groupId?: string }): ReactNode {
  return (
    <FormButton
      label={label}
      route="POST /api/org/invitations"
      initial={{ email: '', group_id: groupId, assignments: [] }}
      submit="Invite"
      result={(invitation) => <Issued invitation={invitation} />}
    >
      {(form) => (
        <>
          <TextInput label="Email" inputMode="email" required data-autofocus {...form.getInputProps('email')} />
          <GroupSelect
            label="Group"
            required
            {...form.getInputProps('group_id')}
            onChange={(id) => form.setValues({ group_id: id ?? '', assignments: [] })}
          />
          {form.values.group_id && (
            <RolesInApps
              groupId={form.values.group_id}
              value={form.values.assignments}
              onChange={(assignments) => form.setValues({ assignments })}
            />
          )}
        </>
      )}
    </FormButton>
  );
}

interface RolesProps {
  groupId: string;
  value: { app_id: string; role_id: string }[] | undefined;
  onChange: (roles: { app_id: string; role_id: string }[]) => void;
}

/** The roles that a newcomer starts with: at most one in each app of the group. */
export function RolesInApps({ groupId, value = [], onChange }: RolesProps): ReactNode {
  const apps = useApps(groupId).data;
  const group = useGroups().data?.find(({ id }) => id === groupId);
  if (group?.is_org_admins) return <Alert color="warn">They become an admin, with this console and every robot.</Alert>;
  if (apps?.length === 0) return <Text c="dimmed">This group has no apps yet, so they will see no robots.</Text>;

  function choose(app_id: string, role_id: string | null): void {
    const others = value.filter((role) => role.app_id !== app_id);
    onChange(role_id ? [...others, { app_id, role_id }] : others);
  }
  return apps?.map((app) => (
    <RoleSelect
      key={app.id}
      appId={app.id}
      label={`Role in ${app.name}`}
      placeholder="None"
      {...CLEARABLE}
      value={value.find((role) => role.app_id === app.id)?.role_id ?? null}
      onChange={(roleId) => choose(app.id, roleId)}
    />
  ));
}

export function Issued({ invitation }: { invitation: Output<'POST /api/org/invitations'> }): ReactNode {
  const { email, accept_url, notes, mailed } = invitation;
  return (
    <>
      {accept_url && <Text>Send this link to {email}. It works once, within 7 days.</Text>}
      {accept_url && <ShownOnce secrets={{ 'Invitation link': accept_url }} />}
      {mailed && <Text>The invitation was mailed to {email}.</Text>}
      {notes.map((note) => (
        <Alert key={note} color="muted">
          {note}
        </Alert>
      ))}
    </>
  );
}
