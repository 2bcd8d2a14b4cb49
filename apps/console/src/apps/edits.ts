import { useBlocker } from '@tanstack/react-router';
import { useState } from 'react';

/** Changes that are not saved yet, or undefined. Leaving the page with some asks first. */
export function useEdits<Edits>(): [Edits | undefined, (edits: Edits | undefined) => void] {
  const [edits, setEdits] = useState<Edits>();
  useBlocker({ disabled: edits === undefined, shouldBlockFn: () => !confirm('Leave, and lose your unsaved changes?') });
  return [edits, setEdits];
}
