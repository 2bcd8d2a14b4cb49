import { useSessionStorage, useWindowEvent } from '@mantine/hooks';

export interface Unsaved {
  text: string;
  /** The revision that the text began from. */
  revision: number;
}

/** Text that is typed and not saved. It outlasts a reload, a visit to another page, and signing in again. */
export function useUnsaved(
  robotId: string,
): [Unsaved | null, (unsaved: Unsaved | null | ((now: Unsaved | null) => Unsaved | null)) => void] {
  const [unsaved, setUnsaved] = useSessionStorage<Unsaved | null>({
    key: `draft:${robotId}`,
    defaultValue: null,
    getInitialValueInEffect: false,
    sync: false,
  });
  // Closing the tab is the one way to lose it.
  useWindowEvent('beforeunload', (event) => unsaved && event.preventDefault());
  return [unsaved, setUnsaved];
}
