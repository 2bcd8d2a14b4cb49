import { FileCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { ButtonLink } from '../ui/link.tsx';
import { Panel } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { type Exposure, useRobot } from './current.ts';

interface ExposuresProps {
  kinds: Exposure['kind'][];
  /** What to say when the robot has none of them. */
  none: string;
  children: (exposures: Exposure[]) => ReactNode;
}

/** The robot's exposures of these kinds, or the way to give it some. */
export function Exposures({ kinds, none, children }: ExposuresProps): ReactNode {
  const robot = useRobot();
  const edit = (
    <ButtonLink to="/robots/$robotId/configuration" params={{ robotId: robot.id }}>
      Open the configuration
    </ButtonLink>
  );
  return (
    <Loaded query={useRead('GET /api/robots/:robot_id/datasheet', { robot_id: robot.id })}>
      {(sheet) => {
        const exposures = sheet.exposures.filter(({ kind }) => kinds.includes(kind));
        if (exposures.length > 0) return children(exposures);
        return (
          <Panel>
            <Empty icon={FileCode} title={none} action={edit}>
              A robot offers only what its published configuration names.
            </Empty>
          </Panel>
        );
      }}
    </Loaded>
  );
}
