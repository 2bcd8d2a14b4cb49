import { Button, Stack, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call, dryRun, type Input, type Output, type Route } from '../api/client.ts';
import { announce } from '../api/queries.ts';
import { DialogActions, DialogButton, Finished, type Opener } from './dialog.tsx';
import { PlanView } from './preview.tsx';
import { Loaded, Problem } from './states.tsx';

export interface Ending<R extends Route> {
  /** What to say when it has worked. */
  done?: string | undefined;
  /** Shown in the dialog afterwards, in place of closing it. */
  result?: ((output: Output<R>) => ReactNode) | undefined;
  /** Shown while a write that was reviewed is running. */
  meanwhile?: ReactNode;
  onDone?: ((output: Output<R>) => unknown) | undefined;
}

export async function conclude<R extends Route>({ done, result, onDone }: Ending<R>, output: Output<R>): Promise<void> {
  await onDone?.(output);
  if (!result) modals.closeAll();
  if (done) announce(done);
}

interface ConfirmationProps<R extends Route> extends Ending<R> {
  route: R;
  input: Input<R>;
  label: string;
  destructive?: boolean;
  ifMatch?: string | undefined;
  /** A name to type first, where a slip would cost too much. */
  name?: string;
  /** Returns to the form that this follows. */
  onBack?: () => void;
}

/** Shows what a write would do, from its dry run, and then lets the person do it. */
export function Confirmation<R extends Route>(props: ConfirmationProps<R>): ReactNode {
  const { route, input, label, destructive, ifMatch, name = '', result } = props;
  const [typed, setTyped] = useInputState('');
  const plan = useQuery({
    queryKey: [route, input, 'dry run'],
    queryFn: () => dryRun(route, input, { ifMatch }),
    // Asked anew each time the dialog opens, and never while it is being read.
    staleTime: 'static',
    gcTime: 0,
  });
  const write = useMutation({
    mutationFn: () => call(route, input, { ifMatch }),
    onSuccess: (output) => conclude(props, output),
  });

  if (write.isSuccess && result) return <Finished>{result(write.data)}</Finished>;
  return (
    <Stack>
      <Loaded query={plan}>{(data) => <PlanView plan={data} />}</Loaded>
      {name && <TextInput label={`Type “${name}” to confirm`} value={typed} onChange={setTyped} autoComplete="off" />}
      {write.error && <Problem error={write.error} />}
      {write.isPending && props.meanwhile}
      <DialogActions busy={write.isPending} onBack={props.onBack}>
        <Button
          color={destructive ? 'bad' : undefined}
          disabled={!plan.data || typed !== name}
          loading={write.isPending || write.isSuccess}
          onClick={() => write.mutate()}
        >
          {label}
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function ConfirmButton<R extends Route>({ title, button, ...props }: ConfirmationProps<R> & Opener): ReactNode {
  const look = props.destructive
    ? { variant: 'default', color: 'bad', c: button?.disabled ? undefined : 'var(--bad)' }
    : { variant: 'default' };
  return (
    <DialogButton label={props.label} title={title} button={{ ...look, ...button }}>
      <Confirmation {...props} />
    </DialogButton>
  );
}
