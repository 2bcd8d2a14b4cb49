import { Alert, Button, EmptyState, Skeleton, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRefusal, useRead } from '../api/queries.ts';

export function Loading(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" gap="sm" py="xs">
      {['60%', '90%', '75%'].map((width) => (
        <Skeleton key={width} h={18} w={width} />
      ))}
    </Stack>
  );
}

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon: Icon = Inbox, action, children }: EmptyProps): ReactNode {
  return (
    <EmptyState
      size="sm"
      py="md"
      variant="light"
      color="muted"
      icon={<Icon style={{ width: 24, height: 24 }} />}
      title={title}
      description={children}
    >
      {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
    </EmptyState>
  );
}

export function Problem({ error, retry }: { error: Error; retry?: () => unknown }): ReactNode {
  const signedOut = isRefusal(error, 'unauthorized');
  const login = `/login?${new URLSearchParams({ next: location.pathname + location.search }).toString()}`;
  return (
    <Alert color="bad" icon={<CircleAlert />}>
      <Stack gap="xs" align="flex-start">
        <Text>{signedOut ? 'Your session has ended.' : error.message}</Text>
        {signedOut && (
          <Button component="a" href={login} size="xs" variant="default">
            Sign in again
          </Button>
        )}
        {!signedOut && retry && !isRefusal(error, 'not_found') && (
          <Button size="xs" variant="default" onClick={retry}>
            Try again
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

/** A read in its three states. When a refresh fails, what was loaded stays, so that no typing is lost with it. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = query;
  // The shell reports a lost session or server once, for the whole page.
  const shellHasFailed = useRead('GET /api/auth/me', {}, { enabled: false }).isError;
  const saidElsewhere = data !== undefined && shellHasFailed;
  return (
    <>
      {error && !saidElsewhere && <Problem error={error} retry={refetch} />}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
