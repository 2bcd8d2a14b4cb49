import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { GroupName } from '../groups/group-name.tsx';
import { ConfirmButton } from '../ui/confirm.tsx';
import { IN_ROW } from '../ui/dialog.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { State, Time } from '../ui/values.tsx';
import { Invite, Issued } from './invite.tsx';

export function Invitations(): ReactNode {
  return (
    <Page title="Invitations" about="People who have not accepted yet." actions={<Invite label="Invite a person" />}>
      <Panel>
        <PagedTable
          route="GET /api/org/invitations"
          input={{}}
          rows={(page) => page.invitations}
          columns={{
            Email: ({ email }) => email,
            Group: ({ group_id }) => <GroupName id={group_id} />,
            State: ({ expired }) => <State is={expired ? 'expired' : 'pending'} />,
            Expires: ({ expires_at }) => <Time at={expires_at} />,
          }}
          actions={({ id: invitation_id }) => (
            <>
              <ConfirmButton
                label="Reissue"
                button={IN_ROW}
                route="POST /api/org/invitations/:invitation_id/reissue"
                input={{ invitation_id }}
                result={(invitation) => <Issued invitation={invitation} />}
              />
              <ConfirmButton
                destructive
                label="Revoke"
                button={IN_ROW}
                route="DELETE /api/org/invitations/:invitation_id"
                input={{ invitation_id }}
                done="Invitation revoked"
              />
            </>
          )}
          empty={
            <Empty icon={Mail} title="No open invitations">
              An invitation is a link with which someone joins a group.
            </Empty>
          }
        />
      </Panel>
    </Page>
  );
}
