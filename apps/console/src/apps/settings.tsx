import { ColorInput, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { MoveButton } from '../groups/move.tsx';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { Form } from '../ui/form.tsx';
import { Panel } from '../ui/page.tsx';
import { useApp } from './current.ts';

export function AppSettings(): ReactNode {
  const { id: app_id, name, group_id, branding } = useApp();
  const { isOwner } = useMe();
  const navigate = useNavigate();
  return (
    <>
      <Panel
        title="Name and branding"
        about="People see the branding when they sign in through one of the app's OAuth clients."
      >
        <Form
          inline
          route="PATCH /api/apps/:app_id"
          initial={{ app_id, name, branding: { title: '', color: '', ...branding } }}
          prepare={(values) => ({
            ...values,
            branding: { title: values.branding?.title || undefined, color: values.branding?.color || undefined },
          })}
          submit="Save"
          done="Saved"
        >
          {(form) => (
            <>
              <TextInput label="Name" required {...form.getInputProps('name')} />
              <TextInput
                label="Title at sign-in"
                placeholder={form.values.name}
                {...form.getInputProps('branding.title')}
              />
              <ColorInput
                label="Accent colour"
                placeholder="#0b6b63"
                withEyeDropper={false}
                {...form.getInputProps('branding.color')}
              />
            </>
          )}
        </Form>
      </Panel>
      <Panel
        title="Move to another group"
        about="Everyone loses their role in the app. Its robots, roles and server keys stay."
        actions={
          <MoveButton
            route="POST /api/apps/:app_id/move"
            preview="GET /api/apps/:app_id/move-preview"
            ids={{ app_id }}
            to={(group) => !group.is_org_admins && group.id !== group_id}
          />
        }
      />
      <Panel
        title="Delete this app"
        about="Only an owner can. Its robots stay."
        actions={
          <ConfirmButton
            destructive
            label="Delete app"
            button={{ disabled: !isOwner }}
            route="DELETE /api/apps/:app_id"
            input={{ app_id }}
            done="App deleted"
            onDone={() => navigate({ to: '/apps' })}
          />
        }
      />
    </>
  );
}
