import type { ReactNode } from 'react';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { IN_ROW } from '../ui/dialog.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { PagedTable } from '../ui/table.tsx';
import { State, Time } from '../ui/values.tsx';
import { Invite } from './invite.tsx';
import { type User, UserName } from './users.tsx';

export function Team(): ReactNode {
  const me = useMe();
  return (
    <Page
      title="Team"
      about="Admins have this console and every robot. Owners can also delete apps and robots, and make server keys."
      actions={<Invite label="Invite an admin" groupId={me.group.id} />}
    >
      <Panel>
        <PagedTable
          route="GET /api/org/users"
          input={{ group_id: me.group.id }}
          rows={(page) => page.users}
          columns={{
            Person: (user) => <UserName user={user} />,
            Tier: (user) => user.tier && <State is={user.tier} />,
            Joined: (user) => <Time at={user.created_at} />,
          }}
          actions={me.isOwner ? (user) => <ChangeTier user={user} /> : undefined}
        />
      </Panel>
    </Page>
  );
}

function ChangeTier({ user }: { user: User }): ReactNode {
  const tier = user.tier === 'owner' ? 'developer' : 'owner';
  return (
    <ConfirmButton
      label={`Make ${tier}`}
      button={IN_ROW}
      route="PUT /api/org/users/:user_id/tier"
      input={{ user_id: user.id, tier }}
      done="Tier changed"
    />
  );
}
