import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../ui/confirm.tsx';
import { IN_ROW } from '../ui/dialog.tsx';
import { Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Time } from '../ui/values.tsx';

const KINDS = { oauth: 'Signed-in client', personal_key: 'Personal key', server_key: 'Server key', session: 'Browser' };

export function Connections({ user_id, editable }: { user_id: string; editable: boolean }): ReactNode {
  return (
    <Panel title="Connections" about="Their AI tools, apps, keys and browser sessions.">
      <PagedTable
        route="GET /api/org/users/:user_id/connections"
        input={{ user_id }}
        rows={(page) => page.connections}
        columns={{
          Name: ({ name }) => name,
          Kind: ({ kind, audience }) =>
            kind === 'session' ? KINDS[kind] : `${KINDS[kind]}, ${audience.toUpperCase()}`,
          Permissions: ({ kind, permissions }) => kind !== 'session' && (permissions.join(', ') || 'Read robots'),
          Made: ({ created_at }) => <Time at={created_at} />,
          Expires: ({ expires_at }) => expires_at && <Time at={expires_at} />,
        }}
        actions={({ id }) =>
          editable && (
            <ConfirmButton
              destructive
              label="Revoke"
              button={IN_ROW}
              route="DELETE /api/org/users/:user_id/connections/:connection_id"
              input={{ user_id, connection_id: id }}
              done="Connection revoked"
            />
          )
        }
        empty={<Empty icon={Plug} title="Nothing is connected" />}
      />
    </Panel>
  );
}
