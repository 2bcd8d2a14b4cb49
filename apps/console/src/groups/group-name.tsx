import type { ReactNode } from 'react';
import { useGroups } from '../api/names.ts';
import { Link } from '../ui/link.tsx';

export function GroupName({ id }: { id: string }): ReactNode {
  const group = useGroups().data?.find((each) => each.id === id);
  return (
    group && (
      <Link to="/settings/groups/$groupId" params={{ groupId: id }}>
        {group.name}
      </Link>
    )
  );
}
