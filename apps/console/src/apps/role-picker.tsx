import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '../api/names.ts';
import { useApp, useChosenRole } from './current.ts';

export function RolePicker(): ReactNode {
  const { roles } = useApp();
  const [role, choose] = useChosenRole();
  return (
    <Select label="Role" allowDeselect={false} data={optionsOf(roles)} value={role?.id ?? null} onChange={choose} />
  );
}
