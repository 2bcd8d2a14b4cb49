import { Button, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useWrite } from '../api/queries.ts';
import { Panel } from '../ui/page.tsx';
import { useRobot } from './current.ts';

export function Details(): ReactNode {
  const robot = useRobot();
  const put = useWrite('PUT /api/robots/:robot_id/details', 'Details saved');
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();
  const text = typed ?? JSON.stringify(robot.details, null, 2);

  function save(): void {
    const details = objectIn(text);
    setError(details ? undefined : 'This must be a JSON object, like {"site": "Hall 2"}.');
    if (details) put.mutate({ robot_id: robot.id, details }, { onSuccess: () => setTyped(undefined) });
  }
  return (
    <Panel
      title="Details"
      about="Facts that you keep, such as its site. Roles read them as the robot_details datapoint."
    >
      <Textarea
        aria-label="Details, as JSON"
        classNames={{ input: 'mono' }}
        rows={6}
        spellCheck={false}
        value={text}
        error={error}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <Button w="fit-content" disabled={typed === undefined} loading={put.isPending} onClick={save}>
        Save details
      </Button>
    </Panel>
  );
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}
