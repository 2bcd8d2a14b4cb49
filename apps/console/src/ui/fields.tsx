import { Select, type SelectProps, Textarea, type TextareaProps, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import type { UseQueryResult } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { type GroupRow, optionsOf, useApps, useGroups, useRobots, useRoles } from '../api/names.ts';
import { inWords } from './format.ts';

/** Reports what is typed once the typing pauses; undefined for nothing. */
export function SearchBox({ label, onSearch }: { label: string; onSearch: (text?: string) => void }): ReactNode {
  const report = useDebouncedCallback((text: string) => onSearch(text.trim() || undefined), 200);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search />}
      flex="1 1 14rem"
      maxLength={100}
      onChange={(event) => report(event.currentTarget.value)}
    />
  );
}

interface FilterProps<Value> {
  /** What no choice means, such as "Any state". */
  any: string;
  label: string;
  options: readonly Value[];
  onChange: (value?: Value) => void;
}

export function Filter<Value extends string>({ any, label, options, onChange }: FilterProps<Value>): ReactNode {
  return (
    <Select<string>
      aria-label={label}
      w="10rem"
      defaultValue=""
      allowDeselect={false}
      data={[{ value: '', label: any }, ...options.map((value) => ({ value, label: inWords(value) }))]}
      onChange={(chosen) => onChange(options.find((value) => value === chosen))}
    />
  );
}

type PickerProps<Item> = SelectProps & { only?: (item: Item) => boolean };

function Picker<Item extends { id: string; name: string }>({
  from,
  only = () => true,
  error,
  ...props
}: PickerProps<Item> & { from: UseQueryResult<Item[]> }): ReactNode {
  return (
    <Select
      searchable
      allowDeselect={false}
      limit={100}
      nothingFoundMessage={from.isPending ? 'Loading' : 'None found'}
      data={optionsOf(from.data?.filter(only))}
      error={error ?? from.error?.message}
      {...props}
    />
  );
}

export function GroupSelect(props: PickerProps<GroupRow>): ReactNode {
  return <Picker from={useGroups()} {...props} />;
}

export function RobotSelect(props: SelectProps): ReactNode {
  return <Picker from={useRobots()} {...props} />;
}

export function AppSelect({ groupId, ...props }: SelectProps & { groupId: string }): ReactNode {
  return <Picker from={useApps(groupId)} {...props} />;
}

export function RoleSelect({ appId, ...props }: SelectProps & { appId: string }): ReactNode {
  return <Picker from={useRoles(appId)} {...props} />;
}

/** For a select that filters, and so can be emptied. */
export const CLEARABLE = { clearable: true, clearButtonProps: { 'aria-label': 'Clear' } };

type LinesProps = Omit<TextareaProps, 'value' | 'onChange'> & { value?: string[]; onChange: (lines: string[]) => void };

/** A list of words or addresses, typed one a line. */
export function LinesInput({ value = [], onChange, ...props }: LinesProps): ReactNode {
  return (
    <Textarea
      {...props}
      rows={3}
      defaultValue={value.join('\n')}
      onChange={(event) => onChange(event.currentTarget.value.match(/\S+/g) ?? [])}
    />
  );
}
