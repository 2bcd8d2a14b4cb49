import type { ReactNode } from 'react';
import type { Input } from '../api/client.ts';
import type { GroupRow } from '../api/names.ts';
import { useRead } from '../api/queries.ts';
import { GroupSelect } from '../ui/fields.tsx';
import { FormButton } from '../ui/form.tsx';
import { Preview } from '../ui/preview.tsx';
import { Loaded } from '../ui/states.tsx';

type MoveRoute = 'POST /api/org/users/:user_id/move' | 'POST /api/apps/:app_id/move';
type PreviewRoute = 'GET /api/org/users/:user_id/move-preview' | 'GET /api/apps/:app_id/move-preview';

interface MoveProps {
  route: MoveRoute;
  preview: PreviewRoute;
  ids: { user_id: string } | { app_id: string };
  to: (group: GroupRow) => boolean;
}

/** Moves a person or an app. The consequences show as each group is tried. */
export function MoveButton({ route, preview, ids, to }: MoveProps): ReactNode {
  return (
    <FormButton
      review
      destructive
      label="Move"
      title="Move to another group"
      button={{ variant: 'default' }}
      route={route}
      initial={{ ...ids, group_id: '' }}
      submit="Move"
      done="Moved"
    >
      {(form) => (
        <>
          <GroupSelect label="New group" required only={to} {...form.getInputProps('group_id')} />
          {form.values.group_id && <Consequences route={preview} input={form.values} />}
        </>
      )}
    </FormButton>
  );
}

function Consequences({ route, input }: { route: PreviewRoute; input: Input<PreviewRoute> }): ReactNode {
  return <Loaded query={useRead(route, input)}>{(consequences) => <Preview value={consequences} />}</Loaded>;
}
