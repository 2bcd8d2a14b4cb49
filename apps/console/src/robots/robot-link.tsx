import type { ReactNode } from 'react';
import { Link } from '../ui/link.tsx';

export function RobotLink({ id, name }: { id: string; name: string | undefined }): ReactNode {
  return (
    <Link to="/robots/$robotId" params={{ robotId: id }}>
      {name}
    </Link>
  );
}
