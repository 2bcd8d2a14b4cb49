import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Input, Route } from '../api/client.ts';
import type { Opener } from './dialog.tsx';
import { FormButton } from './form.tsx';

interface RenameProps<R extends Route> extends Pick<Opener, 'title' | 'button'> {
  route: R;
  initial: Input<R> & { name: string };
}

export function RenameButton<R extends Route>(props: RenameProps<R>): ReactNode {
  return (
    <FormButton label="Rename" submit="Rename" done="Renamed" button={{ variant: 'default' }} {...props}>
      {(form) => <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />}
    </FormButton>
  );
}
