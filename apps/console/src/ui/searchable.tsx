import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { SearchBox } from './fields.tsx';
import { Pager } from './table.tsx';

interface SearchableProps<Item> {
  items: Item[];
  label: string;
  pageSize: number;
  children: (shown: Item[], matching: Item[]) => ReactNode;
}

/** A list that is already here, shown a page at a time. One that fits on a page needs no search and gets none. */
export function Searchable<Item extends { name: string }>({
  items,
  label,
  pageSize,
  children,
}: SearchableProps<Item>): ReactNode {
  const [{ search, page }, show] = useState({ search: '', page: 0 });
  if (items.length <= pageSize) return children(items, items);

  const matching = items.filter(({ name }) => name.toLowerCase().includes(search));
  const end = (page + 1) * pageSize;
  return (
    <>
      <Group>
        <SearchBox label={label} onSearch={(text = '') => show({ search: text.toLowerCase(), page: 0 })} />
      </Group>
      {matching.length > 0 ? (
        children(matching.slice(end - pageSize, end), matching)
      ) : (
        <Text c="dimmed">Nothing matches.</Text>
      )}
      <Pager
        page={page}
        previous={() => show({ search, page: page - 1 })}
        next={end < matching.length ? () => show({ search, page: page + 1 }) : undefined}
      />
    </>
  );
}
