import { Alert, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { call, type Output } from '../api/client.ts';
import { announce, isRefusal, queryClient, useRead } from '../api/queries.ts';
import { useRobot } from '../robots/current.ts';
import { useGraph } from '../robots/use-graph.ts';
import { Confirmation } from '../ui/confirm.tsx';
import { DialogButton, openDialog } from '../ui/dialog.tsx';
import { Panel } from '../ui/page.tsx';
import { Loaded, Problem } from '../ui/states.tsx';
import { Source } from '../ui/values.tsx';
import { Editor, type EditorHandle } from './editor.tsx';
import { Issues } from './issues.tsx';
import { RenameSlug, Suggest } from './tools.tsx';
import { useUnsaved } from './unsaved.ts';
import { Versions } from './versions.tsx';

const DRAFT = 'GET /api/robots/:robot_id/config/draft';
const FIRST_TEXT = 'fleetless: 1\n';

export function Configuration(): ReactNode {
  const robot_id = useRobot().id;
  return <Loaded query={useRead(DRAFT, { robot_id })}>{(draft) => <Draft robot_id={robot_id} draft={draft} />}</Loaded>;
}

function Draft({ robot_id, draft }: { robot_id: string; draft: Output<typeof DRAFT> }): ReactNode {
  const editor = useRef<EditorHandle>(null);
  const [unsaved, setUnsaved] = useUnsaved(robot_id);
  const stored = draft.revision > 0 ? draft.source : FIRST_TEXT;
  const { text, revision } = unsaved ?? { text: stored, revision: draft.revision };
  const edit = (next: string): void => setUnsaved(next === stored ? null : { text: next, revision });

  const [source] = useDebouncedValue(text, 400);
  const check = useRead(
    'POST /api/robots/:robot_id/config/validate',
    { robot_id, source },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const upToDate = source === text && !check.isPlaceholderData;
  const graph = useGraph().data?.graph ?? undefined;

  const save = useMutation({
    async mutationFn(expected_revision: number) {
      const saved = await call('PUT /api/robots/:robot_id/config/draft', { robot_id, source: text, expected_revision });
      queryClient.setQueryData([DRAFT, { robot_id }], { ...draft, ...saved, source: text });
      // What was typed during the save is still unsaved.
      setUnsaved((now) => (now && now.text !== text ? { ...now, revision: saved.revision } : null));
      return saved.revision;
    },
  });
  const conflict = revision < draft.revision && !save.isPending;

  function review(expected_revision: number): void {
    openDialog(
      'Publish',
      <Confirmation
        label="Publish"
        route="POST /api/robots/:robot_id/config/publish"
        input={{ robot_id, expected_revision }}
        onDone={({ version }) => announce(`Version ${version} is published`)}
      />,
    );
  }
  const publish = (): void =>
    unsaved || revision === 0 ? save.mutate(revision, { onSuccess: review }) : review(revision);

  return (
    <>
      <Panel
        title="fleetless.yaml"
        about="What the robot exposes. Nothing changes until you publish. Ctrl+Space completes."
        actions={
          <>
            <Suggest robot_id={robot_id} onUse={edit} />
            <RenameSlug robot_id={robot_id} disabled={unsaved !== null || revision === 0} />
          </>
        }
      >
        {conflict && (
          <Alert color="warn" title="The draft changed while you were editing">
            <Stack gap="xs">
              <Text>Your text is still here. Someone saved revision {draft.revision} meanwhile.</Text>
              <div className="buttons">
                <DialogButton
                  label="Show theirs"
                  title={`Revision ${draft.revision}`}
                  button={{ size: 'xs', variant: 'default' }}
                >
                  <Source text={draft.source} />
                </DialogButton>
                <Button size="xs" variant="default" onClick={() => save.mutate(draft.revision)}>
                  Save mine over it
                </Button>
                <Button size="xs" variant="default" onClick={() => setUnsaved(null)}>
                  Take theirs
                </Button>
              </div>
            </Stack>
          </Alert>
        )}
        <Editor
          ref={editor}
          text={text}
          issues={upToDate ? check.data?.issues : undefined}
          graph={graph}
          onChange={edit}
        />
        {save.error && !isRefusal(save.error, 'conflict') && <Problem error={save.error} />}
        <Group gap="xs">
          <Button disabled={conflict} loading={save.isPending} onClick={publish}>
            Review and publish
          </Button>
          <Button
            variant="default"
            disabled={!unsaved || conflict || save.isPending}
            onClick={() => save.mutate(revision)}
          >
            Save draft
          </Button>
          {unsaved && (
            <Button variant="subtle" color="muted" onClick={() => setUnsaved(null)}>
              Discard
            </Button>
          )}
          <Badge role="status" ml="auto" color={unsaved ? 'warn' : 'muted'}>
            {unsaved ? 'Unsaved changes' : revision > 0 ? `Saved as revision ${revision}` : 'No draft yet'}
          </Badge>
        </Group>
        <Loaded query={check}>
          {({ issues }) => <Issues issues={issues} onChoose={(issue) => editor.current?.goTo(issue)} />}
        </Loaded>
      </Panel>
      <Versions robot_id={robot_id} published={draft.published_version} canRestore={!unsaved} />
    </>
  );
}
