import { Button, Text } from '@mantine/core';
import { Stamp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { IN_ROW } from '../ui/dialog.tsx';
import { Filter } from '../ui/fields.tsx';
import { inWords } from '../ui/format.ts';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { State, Time } from '../ui/values.tsx';

const STATES = ['pending', 'approved', 'executed', 'declined', 'revoked', 'expired'] as const;

export function Approvals(): ReactNode {
  const me = useMe();
  const [state, setState] = useState<(typeof STATES)[number]>();
  return (
    <Page
      title="Approvals"
      about="What AI tools proposed in the last day. Only the person who asked can approve; any admin can revoke."
      actions={<Filter label="State" any="Any state" options={STATES} onChange={setState} />}
    >
      <Panel>
        <PagedTable
          route="GET /api/org/approvals"
          input={{ state }}
          every={5000}
          rows={(page) => page.approvals}
          columns={{
            Proposal: ({ summary, danger, warnings }) => (
              <>
                <Text miw="14rem">{summary}</Text>
                <Text c="dimmed">{[danger, ...warnings].join(' ')}</Text>
              </>
            ),
            By: ({ email, client_name }) => (
              <>
                {email}
                <Text c="dimmed">{client_name}</Text>
              </>
            ),
            Level: ({ approval }) => inWords(approval),
            State: (row) => <State is={row.state} />,
            Asked: ({ created_at }) => <Time at={created_at} />,
          }}
          actions={(row) => (
            <>
              {row.state === 'pending' && row.user_id === me.id && (
                <Button {...IN_ROW} component="a" href={row.approval_url}>
                  Review
                </Button>
              )}
              {(row.state === 'pending' || row.state === 'approved') && (
                <ConfirmButton
                  destructive
                  label="Revoke"
                  button={IN_ROW}
                  route="DELETE /api/org/approvals/:approval_id"
                  input={{ approval_id: row.id }}
                  done="Proposal revoked"
                />
              )}
            </>
          )}
          empty={
            <Empty icon={Stamp} title="No proposals">
              When an AI tool asks to command a robot or to change something that matters, it appears here.
            </Empty>
          }
        />
      </Panel>
    </Page>
  );
}
