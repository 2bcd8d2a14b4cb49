import { Alert, Button, Checkbox, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { callTagged, type Output } from '../api/client.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { Panel } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useEdits } from './edits.ts';
import { GrantMatrix } from './grant-matrix.tsx';

const READ = 'GET /api/apps/:app_id/roles/:role_id/permissions';
type Rights = Output<typeof READ>;

export function Permissions(ids: { app_id: string; role_id: string }): ReactNode {
  const query = useQuery({ queryKey: [READ, ids, 'tagged'], queryFn: () => callTagged(READ, ids) });
  // An edit keeps the tag that it began from, so that saving cannot undo what someone else did meanwhile.
  const [edited, setEdited] = useEdits<typeof query.data>();
  return (
    <Loaded query={query}>
      {(saved) => {
        const { value, etag } = edited ?? saved;
        const change = (changes: Partial<Rights>): void => setEdited({ value: { ...value, ...changes }, etag });
        return (
          <>
            <Panel title="Grants" about="The slugs that this role may read or command, on each robot.">
              <GrantMatrix grants={value.grants} onChange={(grants) => change({ grants })} />
            </Panel>
            <Panel title="Capabilities and flags" about="They count only for the robots and slugs granted above.">
              <Flags rights={value} onChange={change} />
            </Panel>
            {etag !== saved.etag && (
              <Alert color="warn">Someone else has changed this role. Discard your edits to see theirs.</Alert>
            )}
            <Group gap="xs" className="save-bar" mod={{ unsaved: edited !== undefined }}>
              <ConfirmButton
                label="Save permissions"
                button={{ variant: 'filled', disabled: !edited }}
                route="PUT /api/apps/:app_id/roles/:role_id/permissions"
                input={{ ...ids, ...value }}
                ifMatch={etag}
                done="Permissions saved"
                onDone={() => query.refetch().then(() => setEdited(undefined))}
              />
              {edited && (
                <>
                  <Button variant="default" onClick={() => setEdited(undefined)}>
                    Discard
                  </Button>
                  <Text c="dimmed">Unsaved changes</Text>
                </>
              )}
            </Group>
          </>
        );
      }}
    </Loaded>
  );
}

function Flags({ rights, onChange }: { rights: Rights; onChange: (changes: Partial<Rights>) => void }): ReactNode {
  const { capabilities, bulk_commands, personal_data } = rights;
  const { action_history, assets } = capabilities;
  return (
    <div className="choices">
      <Checkbox
        label="Job history"
        description="Past jobs, whoever started them."
        checked={action_history}
        onChange={() => onChange({ capabilities: { assets, action_history: !action_history } })}
      />
      <Checkbox
        label="Assets"
        description="The URDF, meshes and textures."
        checked={assets}
        onChange={() => onChange({ capabilities: { action_history, assets: !assets } })}
      />
      <Checkbox
        label="Bulk commands"
        description="Several robots in one call."
        checked={bulk_commands}
        onChange={() => onChange({ bulk_commands: !bulk_commands })}
      />
      <Checkbox
        label="Personal data"
        description="Personal fields, unmasked."
        checked={personal_data}
        onChange={() => onChange({ personal_data: !personal_data })}
      />
    </div>
  );
}
