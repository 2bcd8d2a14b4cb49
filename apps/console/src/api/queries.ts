import { Refusal } from '@fleetless/contracts/errors';
import { notifications } from '@mantine/notifications';
import {
  MutationCache,
  QueryCache,
  QueryClient,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { call, type Input, type Output, type Route } from './client.ts';

export type ListRoute = { [R in Route]: Output<R> extends { next_cursor: string | null } ? R : never }[Route];
type ReadOptions<R extends Route> = Omit<UseQueryOptions<Output<R>>, 'queryKey' | 'queryFn'>;

const ME: Route = 'GET /api/auth/me';

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // The server may be on this machine, whatever the browser believes about the network.
    mutations: { networkMode: 'always', gcTime: 0 },
    queries: {
      networkMode: 'always',
      staleTime: 1000,
      retry: (failures, error) => failures < 1 && isRefusal(error, 'unavailable'),
    },
  },
  // The shell reports a lost session or server for the whole page, once its own read has failed too.
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (isGeneral(error) && queryKey[0] !== ME)
        void queryClient.invalidateQueries({ queryKey: [ME] }, { cancelRefetch: false });
    },
  }),
  // A write may change anything on the screen, and little is on the screen at once.
  mutationCache: new MutationCache({ onSettled: () => void queryClient.invalidateQueries() }),
});

export function isRefusal(error: unknown, code: Refusal['code']): error is Refusal {
  return error instanceof Refusal && error.code === code;
}

/** Whether the failure has nothing to do with what was asked. */
function isGeneral(error: unknown): boolean {
  return isRefusal(error, 'unauthorized') || isRefusal(error, 'unavailable');
}

export function reading<R extends Route>(route: R, input: Input<R>): UseQueryOptions<Output<R>> {
  return { queryKey: [route, input], queryFn: ({ signal }) => call(route, input, { signal }) };
}

export function useRead<R extends Route>(
  route: R,
  input: Input<R>,
  options?: ReadOptions<R>,
): UseQueryResult<Output<R>> {
  return useQuery({ ...reading(route, input), ...options });
}

/** Every page of a list, for a picker or for naming ids. */
export function useAll<R extends ListRoute, Row>(
  route: R,
  input: Input<R>,
  rowsOf: (page: Output<R>) => Row[],
): UseQueryResult<Row[]> {
  return useQuery({
    queryKey: [route, input, 'all'],
    staleTime: 30_000,
    async queryFn({ signal }) {
      const rows: Row[] = [];
      let cursor: string | null = null;
      do {
        const page: Output<R> = await call(route, { ...input, cursor, limit: 500 }, { signal });
        rows.push(...rowsOf(page));
        cursor = page.next_cursor;
      } while (cursor);
      return rows;
    },
  });
}

/** A write that one click makes, with no form to show its failure in. `done` is what to say when it has worked. */
export function useWrite<R extends Route>(route: R, done?: string): UseMutationResult<Output<R>, Error, Input<R>> {
  return useMutation({
    mutationFn: (input: Input<R>) => call(route, input),
    async onSuccess() {
      // The control stays busy until the screen shows the new state.
      await queryClient.invalidateQueries();
      if (done) announce(done);
    },
    onError: ({ message }) => notifications.show({ message, color: 'var(--bad)', autoClose: 10_000 }),
  });
}

export function announce(message: string): void {
  notifications.show({ message, role: 'status' });
}
