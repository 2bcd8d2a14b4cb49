import { Button, Checkbox, Group, Text } from '@mantine/core';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRobots } from '../api/names.ts';
import { queryClient } from '../api/queries.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { counted } from '../ui/format.ts';
import { ButtonLink } from '../ui/link.tsx';
import { Panel } from '../ui/page.tsx';
import { Searchable } from '../ui/searchable.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { useApp } from './current.ts';
import { useEdits } from './edits.ts';

export function AppRobots(): ReactNode {
  const app = useApp();
  const [edited, setEdited] = useEdits<Set<string>>();
  const saved = new Set(app.robot_ids);
  const chosen = edited ?? saved;
  const changes = chosen.symmetricDifference(saved).size;

  function choose(robots: { id: string }[], on: boolean): void {
    const ids = new Set(robots.map(({ id }) => id));
    const next = on ? chosen.union(ids) : chosen.difference(ids);
    setEdited(next.symmetricDifference(saved).size > 0 ? next : undefined);
  }
  return (
    <Panel title="Attached robots" about="The app's roles can grant these robots, and no others.">
      <Loaded query={useRobots()}>
        {(robots) =>
          robots.length === 0 ? (
            <Empty
              icon={Bot}
              title="There are no robots yet"
              action={<ButtonLink to="/robots">Go to robots</ButtonLink>}
            />
          ) : (
            <Searchable items={robots} label="Search robots" pageSize={60}>
              {(shown, matching) => (
                <>
                  <Checkbox
                    label={<b>All {counted(matching.length, 'robot')}</b>}
                    checked={matching.every(({ id }) => chosen.has(id))}
                    onChange={(event) => choose(matching, event.currentTarget.checked)}
                  />
                  <div className="choices">
                    {shown.map((robot) => (
                      <Checkbox
                        key={robot.id}
                        label={robot.name}
                        checked={chosen.has(robot.id)}
                        onChange={(event) => choose([robot], event.currentTarget.checked)}
                      />
                    ))}
                  </div>
                </>
              )}
            </Searchable>
          )
        }
      </Loaded>
      <Group gap="xs">
        <ConfirmButton
          label="Save robots"
          button={{ variant: 'filled', disabled: changes === 0 }}
          route="PATCH /api/apps/:app_id"
          input={{ app_id: app.id, robot_ids: [...chosen] }}
          done="Robots saved"
          onDone={() => queryClient.invalidateQueries().then(() => setEdited(undefined))}
        />
        {changes > 0 && (
          <Button variant="default" onClick={() => setEdited(undefined)}>
            Discard
          </Button>
        )}
        <Text c="dimmed">
          {changes > 0 ? counted(changes, 'unsaved change') : `${counted(saved.size, 'robot')} attached`}
        </Text>
      </Group>
    </Panel>
  );
}
