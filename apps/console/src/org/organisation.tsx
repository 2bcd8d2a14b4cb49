import { Fieldset, Radio, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { Form } from '../ui/form.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Usage } from './usage.tsx';

const FLOORS = [
  ['none', 'None', 'Each write has its own level. Small edits run at once.'],
  ['chat', 'Chat', 'Every write is proposed first, and the person says yes in their AI tool.'],
  ['browser', 'Browser', 'Every write is approved on our page. Only this proves that a person said yes.'],
] as const;

export function Organisation(): ReactNode {
  const { org, isOwner } = useMe();
  return (
    <Page title="Organisation">
      <Panel title="Settings" about={!isOwner && 'Only an owner can change these.'}>
        <Fieldset variant="unstyled" disabled={!isOwner}>
          <Form
            inline
            route="PATCH /api/org"
            initial={{ name: org.name, approval_floor: org.approval_floor }}
            submit="Save"
            done="Saved"
          >
            {(form) => (
              <>
                <TextInput label="Name" required {...form.getInputProps('name')} />
                <Radio.Group
                  label="Approval floor"
                  description="The least approval that a write by an AI tool needs. Cancelling a job never needs any."
                  {...form.getInputProps('approval_floor')}
                >
                  <Stack gap="xs" mt="xs">
                    {FLOORS.map(([value, label, description]) => (
                      <Radio key={value} value={value} label={label} description={description} />
                    ))}
                  </Stack>
                </Radio.Group>
              </>
            )}
          </Form>
        </Fieldset>
      </Panel>
      <Usage />
      {isOwner && (
        <Panel
          title="Delete this organisation"
          about="Its people, apps, robots and audit records go with it."
          actions={
            <ConfirmButton
              destructive
              label="Delete organisation"
              name={org.name}
              route="DELETE /api/org"
              input={{}}
              onDone={() => location.assign('/login')}
            />
          }
        />
      )}
    </Page>
  );
}
