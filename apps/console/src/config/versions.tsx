import { Badge, Group } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { DialogButton, IN_ROW } from '../ui/dialog.tsx';
import { Panel } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Source, Time } from '../ui/values.tsx';

interface VersionsProps {
  robot_id: string;
  published: number;
  canRestore: boolean;
}

export function Versions({ robot_id, published, canRestore }: VersionsProps): ReactNode {
  return (
    <Panel title="Versions" about="Restoring one puts its text in the draft. Save or discard your changes first.">
      <PagedTable
        route="GET /api/robots/:robot_id/config/versions"
        input={{ robot_id, limit: 10 }}
        rows={(page) => page.versions}
        columns={{
          Version: ({ version }) => (
            <Group gap="xs" wrap="nowrap">
              {version}
              {version === published && <Badge color="good">In force</Badge>}
            </Group>
          ),
          'Published by': ({ published_by }) => published_by,
          When: ({ created_at }) => <Time at={created_at} />,
        }}
        actions={({ version }) => (
          <>
            <DialogButton label="View" title={`Version ${version}`} button={IN_ROW}>
              <VersionText robot_id={robot_id} version={version} />
            </DialogButton>
            <ConfirmButton
              label="Restore"
              button={{ ...IN_ROW, disabled: !canRestore }}
              route="POST /api/robots/:robot_id/config/versions/:version/restore"
              input={{ robot_id, version }}
              done="Restored into the draft"
            />
          </>
        )}
        empty={<Empty icon={History} title="Nothing is published yet" />}
      />
    </Panel>
  );
}

function VersionText(input: { robot_id: string; version: number }): ReactNode {
  const query = useRead('GET /api/robots/:robot_id/config/versions/:version', input);
  return <Loaded query={query}>{({ source }) => <Source text={source} />}</Loaded>;
}
