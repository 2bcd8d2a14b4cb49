import { Button, type ButtonProps, Group, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

/** The look of a button in a table's row. */
export const IN_ROW = { size: 'compact-sm', variant: 'subtle', fw: 550 } as const;

export interface Opener {
  label: string;
  /** The dialog's heading, if the label will not do. */
  title?: string | undefined;
  button?: ButtonProps | undefined;
}

/** Dialogs live above the pages, so that a secret stays on show when the row that opened it is gone. */
export function openDialog(title: string, children: ReactNode): void {
  modals.open({ title, children, size: 'lg', closeOnClickOutside: false });
}

export function DialogButton({ label, title = label, button, children }: Opener & { children: ReactNode }): ReactNode {
  return (
    <Button {...button} onClick={() => openDialog(title, children)}>
      {label}
    </Button>
  );
}

interface ActionsProps {
  /** A write is on its way, and closing the dialog would not take it back. */
  busy?: boolean;
  onBack?: (() => void) | undefined;
  children: ReactNode;
}

export function DialogActions({ busy, onBack, children }: ActionsProps): ReactNode {
  return (
    <Group justify="flex-end" gap="xs" mt="xs">
      {onBack && (
        <Button variant="default" mr="auto" autoFocus disabled={busy} onClick={onBack}>
          Back
        </Button>
      )}
      <Button variant="default" disabled={busy} onClick={() => modals.closeAll()}>
        Cancel
      </Button>
      {children}
    </Group>
  );
}

/** What a dialog shows once its write has run. */
export function Finished({ children }: { children: ReactNode }): ReactNode {
  return (
    <Stack>
      {children}
      <Button ml="auto" autoFocus onClick={() => modals.closeAll()}>
        Done
      </Button>
    </Stack>
  );
}
