import { Alert, Loader, Text, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { useRead } from '../api/queries.ts';
import { FormButton } from '../ui/form.tsx';
import { ShownOnce } from '../ui/values.tsx';

export function AddRobot(): ReactNode {
  const navigate = useNavigate();
  return (
    <FormButton
      label="Add a robot"
      route="POST /api/robots"
      initial={{ name: '' }}
      submit="Add robot"
      onDone={({ id }) => navigate({ to: '/robots/$robotId', params: { robotId: id } })}
      result={(robot) => <Connect robot={robot} />}
    >
      {(form) => <TextInput label="Name" required data-autofocus {...form.getInputProps('name')} />}
    </FormButton>
  );
}

/** A robot's new token, and word of when a bridge has used it. */
export function Connect({ robot }: { robot: Output<'POST /api/robots'> }): ReactNode {
  const { data, isFetchedAfterMount } = useRead(
    'GET /api/robots/:robot_id',
    { robot_id: robot.id },
    { refetchInterval: 1000 },
  );
  return (
    <>
      <ShownOnce secrets={{ Token: robot.token, 'Run this on the robot': robot.command }} />
      <Text c="dimmed">
        No robot at hand? End the command with{' '}
        <code className="mono" style={{ whiteSpace: 'nowrap' }}>
          --simulate rover
        </code>{' '}
        in place of the rosbridge address.
      </Text>
      {isFetchedAfterMount && data?.online ? (
        <Alert role="status" color="good" icon={<CircleCheck />}>
          The robot is online.
        </Alert>
      ) : (
        <Alert role="status" color="muted" icon={<Loader size="xs" />}>
          Waiting for the robot to connect. You can also close this and connect it later.
        </Alert>
      )}
    </>
  );
}
