import { Button, Group, Table, Text, VisuallyHidden } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Input, Output } from '../api/client.ts';
import { type ListRoute, useRead } from '../api/queries.ts';
import { Loaded } from './states.tsx';

interface Layout<Row> {
  /** Each column's heading, and its cell. */
  columns: Record<string, (row: Row) => ReactNode>;
  actions?: (row: Row) => ReactNode;
  empty?: ReactNode;
}

export function Rows<Row extends object>({ rows, columns, actions, empty }: Layout<Row> & { rows: Row[] }): ReactNode {
  if (rows.length === 0) return empty;
  return (
    <div className="scrolls" tabIndex={0}>
      <Table className="rows" verticalSpacing="xs" horizontalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            {Object.keys(columns).map((heading) => (
              <Table.Th key={heading}>{heading}</Table.Th>
            ))}
            {actions && (
              <Table.Th>
                <VisuallyHidden>Actions</VisuallyHidden>
              </Table.Th>
            )}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={'id' in row ? String(row.id) : index}>
              {Object.entries(columns).map(([heading, cell]) => (
                <Table.Td key={heading} data-label={heading}>
                  <div>{cell(row)}</div>
                </Table.Td>
              ))}
              {actions && (
                <Table.Td py={0}>
                  <Group gap={4} justify="flex-end" wrap="nowrap" miw="max-content">
                    {actions(row)}
                  </Group>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

interface Source<R extends ListRoute> {
  route: R;
  input: Input<R>;
  /** Milliseconds between refreshes. */
  every?: number;
}

/** One page of a list at a time, so that its cost is the same however long the list is. */
export function Paged<R extends ListRoute>({
  route,
  input,
  every,
  children,
}: Source<R> & { children: (page: Output<R>) => ReactNode }): ReactNode {
  const filters = JSON.stringify(input);
  const [visited, setVisited] = useState({ filters, cursors: new Array<string>() });
  const cursors = visited.filters === filters ? visited.cursors : [];
  const query = useRead(
    route,
    { ...input, cursor: cursors.at(-1) },
    { placeholderData: keepPreviousData, refetchInterval: every },
  );
  const next = query.data?.next_cursor;
  const turnTo = (to: string[]): void => setVisited({ filters, cursors: to });
  return (
    <>
      <Loaded query={query}>{children}</Loaded>
      <Pager
        page={cursors.length}
        previous={() => turnTo(cursors.slice(0, -1))}
        next={next ? () => query.isPlaceholderData || turnTo([...cursors, next]) : undefined}
      />
    </>
  );
}

export function Pager({ page, previous, next }: { page: number; previous: () => void; next?: () => void }): ReactNode {
  if (page === 0 && !next) return null;
  return (
    <Group justify="flex-end" gap="xs">
      <Text c="dimmed">Page {page + 1}</Text>
      <Button size="xs" variant="default" disabled={page === 0} onClick={previous}>
        Previous
      </Button>
      <Button size="xs" variant="default" disabled={!next} onClick={next}>
        Next
      </Button>
    </Group>
  );
}

export function PagedTable<R extends ListRoute, Row extends object>({
  route,
  input,
  every,
  rows,
  ...layout
}: Source<R> & { rows: (page: Output<R>) => Row[] } & Layout<NoInfer<Row>>): ReactNode {
  return (
    <Paged route={route} input={input} every={every}>
      {(page) => <Rows rows={rows(page)} {...layout} />}
    </Paged>
  );
}
