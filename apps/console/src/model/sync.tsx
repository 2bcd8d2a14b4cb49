import { Alert, Progress, Stack, Text } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { queryClient, useRead } from '../api/queries.ts';
import { counted } from '../ui/format.ts';
import { Loaded } from '../ui/states.tsx';

const ENDINGS = {
  finished: 'The sync is done.',
  refused_busy: 'The robot is busy with another sync. Try again later.',
  interrupted: 'The sync broke off. Try again.',
};

export function SyncProgress(ids: { robot_id: string; sync_id: string }): ReactNode {
  const query = useRead('GET /api/robots/:robot_id/assets/sync/:sync_id', ids, {
    refetchInterval: ({ state }) => (state.data?.state ?? 'running') === 'running' && 500,
  });
  const endedAt = query.data?.ended_at;
  useEffect(() => {
    if (endedAt) void queryClient.invalidateQueries();
  }, [endedAt]);

  return (
    <Loaded query={query}>
      {({ state, stored, total, failed }) =>
        state === 'running' ? (
          <Stack gap={4}>
            <Text>
              Syncing: {stored} of {counted(total, 'file')}
            </Text>
            <Progress aria-label="Sync" animated value={Math.max(3, (100 * stored) / (total || 1))} />
          </Stack>
        ) : (
          <Alert role="status" color={state === 'finished' && failed.length === 0 ? 'good' : 'warn'}>
            {ENDINGS[state]} {counted(stored, 'file')} stored.
            {failed.map(({ reference, reason }) => (
              <Text key={reference}>
                {reference}: {reason}
              </Text>
            ))}
          </Alert>
        )
      }
    </Loaded>
  );
}
