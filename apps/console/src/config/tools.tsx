import { Button, Stack, Text, TextInput } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import { isRefusal } from '../api/queries.ts';
import { DialogActions, DialogButton } from '../ui/dialog.tsx';
import { FormButton } from '../ui/form.tsx';
import { Loaded } from '../ui/states.tsx';
import { Source } from '../ui/values.tsx';

interface SuggestProps {
  robot_id: string;
  onUse: (text: string) => void;
}

export function Suggest(props: SuggestProps): ReactNode {
  return (
    <DialogButton label="Suggest from robot" button={{ variant: 'default' }}>
      <Suggestion {...props} />
    </DialogButton>
  );
}

function Suggestion({ robot_id, onUse }: SuggestProps): ReactNode {
  const suggestion = useQuery({
    queryKey: ['suggestion', robot_id],
    async queryFn() {
      // An offline robot's last graph will do.
      await call('POST /api/robots/:robot_id/introspection/refresh', { robot_id }).catch((error: unknown) => {
        if (!isRefusal(error, 'robot_offline')) throw error;
      });
      return call('GET /api/robots/:robot_id/config/suggestion', { robot_id });
    },
    staleTime: 'static',
    gcTime: 0,
  });

  function take(): void {
    if (suggestion.data) onUse(suggestion.data.source);
    modals.closeAll();
  }
  return (
    <Stack>
      <Text>
        A start, from the robot's ROS graph. It replaces the text in the editor, where Undo brings yours back.
      </Text>
      <Loaded query={suggestion}>{({ source }) => <Source text={source} />}</Loaded>
      <DialogActions>
        <Button disabled={!suggestion.data} onClick={take}>
          Use this
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function RenameSlug({ robot_id, disabled }: { robot_id: string; disabled: boolean }): ReactNode {
  return (
    <FormButton
      review
      label="Rename a slug"
      button={{ variant: 'default', disabled }}
      route="POST /api/robots/:robot_id/config/rename-slug"
      initial={{ robot_id, from: '', to: '' }}
      submit="Rename"
      done="Renamed in the draft"
    >
      {(form) => (
        <>
          <Text>Grants and history follow at the next publish. They do not when you edit the name by hand.</Text>
          <TextInput label="Slug now" required data-autofocus {...form.getInputProps('from')} />
          <TextInput label="New slug" required {...form.getInputProps('to')} />
        </>
      )}
    </FormButton>
  );
}
