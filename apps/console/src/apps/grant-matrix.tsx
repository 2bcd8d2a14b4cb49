import { Checkbox, Table, Text } from '@mantine/core';
import { useQueries } from '@tanstack/react-query';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRobots } from '../api/names.ts';
import { reading } from '../api/queries.ts';
import { inWords } from '../ui/format.ts';
import { Searchable } from '../ui/searchable.tsx';
import { Empty, Loaded, Loading, Problem } from '../ui/states.tsx';
import { useApp } from './current.ts';
import { EVERY_ROBOT, type Grant, slugsByRobot, withSlugs } from './grants.ts';

const ROBOTS_AT_ONCE = 6;

interface MatrixProps {
  grants: Grant[];
  onChange: (grants: Grant[]) => void;
}

export function GrantMatrix(props: MatrixProps): ReactNode {
  const attached = new Set(useApp().robot_ids);
  const robots = useRobots();
  if (attached.size === 0) {
    return (
      <Empty icon={Bot} title="No robots are attached">
        Attach some in the Robots tab first.
      </Empty>
    );
  }
  return (
    <Loaded query={robots}>
      {(all) => (
        <Searchable items={all.filter(({ id }) => attached.has(id))} label="Search robots" pageSize={ROBOTS_AT_ONCE}>
          {(shown) => <Matrix robots={shown} {...props} />}
        </Searchable>
      )}
    </Loaded>
  );
}

function Matrix({ robots, grants, onChange }: MatrixProps & { robots: { id: string; name: string }[] }): ReactNode {
  const reads = useQueries({
    queries: robots.map(({ id }) => reading('GET /api/robots/:robot_id/exposures', { robot_id: id })),
  });
  const failed = reads.find((read) => read.error);
  if (failed?.error) return <Problem error={failed.error} retry={failed.refetch} />;
  if (reads.some((read) => read.isPending)) return <Loading />;

  const granted = slugsByRobot(grants);
  const has = (robotId: string, slug: string): boolean => granted.get(robotId)?.has(slug) ?? false;
  const exposures = reads.map((read) => read.data?.exposures ?? []);
  const kinds = new Map(exposures.flat().map(({ slug, kind }) => [slug, kind]));
  // What is granted stays on show when no robot exposes it any more, so that it can be taken away.
  const slugsOf = (robotId: string, exposed: { slug: string }[]): Set<string> =>
    new Set([...exposed.map(({ slug }) => slug), ...(granted.get(robotId) ?? [])]);
  const columns = [
    { id: EVERY_ROBOT, name: 'Every robot', slugs: slugsOf(EVERY_ROBOT, exposures.flat()) },
    ...robots.map(({ id, name }, index) => ({ id, name, slugs: slugsOf(id, exposures[index] ?? []) })),
  ];
  const byKind = Map.groupBy(new Set(columns.flatMap(({ slugs }) => [...slugs])), (slug) => kinds.get(slug));
  if (byKind.size === 0)
    return <Empty title="Nothing to grant yet">These robots have no published configuration.</Empty>;

  function box(column: (typeof columns)[number], slugs: string[], what: string): ReactNode {
    const offered = slugs.filter((slug) => column.slugs.has(slug));
    const inherited = (slug: string): boolean =>
      column.id !== EVERY_ROBOT && has(EVERY_ROBOT, slug) && !has(column.id, slug);
    const own = offered.filter((slug) => !inherited(slug));
    const on = offered.filter((slug) => has(column.id, slug) || inherited(slug)).length;
    return (
      <Table.Td key={column.id}>
        {offered.length > 0 && (
          <Checkbox
            aria-label={`${what} on ${column.name}`}
            checked={on === offered.length}
            indeterminate={on > 0 && on < offered.length}
            disabled={own.length === 0}
            onChange={() => onChange(withSlugs(grants, column.id, own, on < offered.length))}
          />
        )}
      </Table.Td>
    );
  }
  return (
    <div className="scrolls">
      <Table className="matrix" highlightOnHover verticalSpacing={6}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Slug</Table.Th>
            {columns.map(({ id, name }) => (
              <Table.Th key={id}>
                <Text inherit truncate maw="9rem" title={name}>
                  {name}
                </Text>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        {[...byKind].map(([kind, slugs]) => {
          const heading = kind ? `${inWords(kind)}s` : 'Not exposed by these robots';
          return (
            <Table.Tbody key={heading}>
              <Table.Tr bg="var(--sunken)">
                <Table.Th scope="rowgroup">{heading}</Table.Th>
                {columns.map((column) => box(column, slugs, heading))}
              </Table.Tr>
              {slugs.map((slug) => (
                <Table.Tr key={slug}>
                  <Table.Th scope="row" className="mono" fw={400}>
                    {slug}
                  </Table.Th>
                  {columns.map((column) => box(column, [slug], slug))}
                </Table.Tr>
              ))}
            </Table.Tbody>
          );
        })}
      </Table>
    </div>
  );
}
