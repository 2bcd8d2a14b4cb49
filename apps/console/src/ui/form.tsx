import type { Violation } from '@fleetless/contracts/errors';
import { Button, Stack } from '@mantine/core';
import { type UseFormReturnType, useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { call, dryRun, type Input, type Route } from '../api/client.ts';
import { isRefusal } from '../api/queries.ts';
import { Confirmation, conclude, type Ending } from './confirm.tsx';
import { DialogActions, DialogButton, Finished, type Opener } from './dialog.tsx';
import { Problem } from './states.tsx';

type FormOf<R extends Route> = UseFormReturnType<Input<R>>;

interface FormProps<R extends Route> extends Ending<R> {
  route: R;
  /** The form's values are the operation's input, so a violation names its field. */
  initial: Input<R>;
  /** Last changes to the values, such as leaving out a field that is empty. */
  prepare?: (values: Input<R>) => Input<R>;
  submit: string;
  /** Show the write's plan before doing it. */
  review?: boolean;
  destructive?: boolean;
  /** On a page, rather than in a dialog. */
  inline?: boolean;
  children: (form: FormOf<R>) => ReactNode;
}

export function Form<R extends Route>(props: FormProps<R>): ReactNode {
  const { route, initial, prepare, submit, review, destructive, inline, result, children } = props;
  const form = useForm<Input<R>>({ initialValues: initial });
  const element = useRef<HTMLFormElement>(null);
  const [unplaced, setUnplaced] = useState<Error>();

  function onError(error: Error): void {
    const placed = violationsOf(error).map(({ field, message }) => ({
      input: inputFor(element.current, field),
      message,
    }));
    for (const { input, message } of placed) {
      if (input?.dataset.path) form.setFieldError(input.dataset.path, asSentence(message));
    }
    placed[0]?.input?.focus();
    if (placed.length === 0 || placed.some(({ input }) => !input)) setUnplaced(error);
  }
  const rehearsal = useMutation({ mutationFn: (input: Input<R>) => dryRun(route, input), onError });
  const write = useMutation({
    mutationFn: (input: Input<R>) => call(route, input),
    onSuccess: (output) => conclude(props, output),
    onError,
  });

  if (rehearsal.isSuccess)
    return <Confirmation {...props} label={submit} input={rehearsal.variables} onBack={rehearsal.reset} />;
  if (write.isSuccess && result) return <Finished>{result(write.data)}</Finished>;

  const step = review ? rehearsal : write;
  const onSubmit = form.onSubmit((values) => {
    setUnplaced(undefined);
    step.mutate(prepare?.(values) ?? values);
  });
  const button = (
    <Button type="submit" loading={step.isPending} color={destructive && !review ? 'bad' : undefined}>
      {review ? 'Review' : submit}
    </Button>
  );
  return (
    <form ref={element} onSubmit={onSubmit}>
      <Stack maw={inline ? '36rem' : undefined}>
        {children(form)}
        {unplaced && <Problem error={unplaced} />}
        {inline ? <div>{button}</div> : <DialogActions busy={write.isPending}>{button}</DialogActions>}
      </Stack>
    </form>
  );
}

export function FormButton<R extends Route>({ label, title, button, ...props }: FormProps<R> & Opener): ReactNode {
  return (
    <DialogButton label={label} title={title} button={button}>
      <Form {...props} />
    </DialogButton>
  );
}

function violationsOf(error: Error): Violation[] {
  // Every validation_error lists them.
  return isRefusal(error, 'validation_error') ? ((error.details?.violations ?? []) as Violation[]) : [];
}

/** The input of a field such as `redirect_uris[1]`, or else of the nearest field that holds it. */
function inputFor(form: HTMLFormElement | null, field: string): HTMLElement | undefined {
  const path = `${field.replace(/\[(\d+)]/g, '.$1')}.`;
  const inputs = [...(form?.querySelectorAll<HTMLElement>('[data-path]') ?? [])];
  return inputs.findLast((input) => path.startsWith(`${input.dataset.path}.`));
}

/** Most messages are written to follow the field's name. */
function asSentence(message: string): string {
  return /^(?:must|is) /.test(message) ? `This ${message}` : message;
}
