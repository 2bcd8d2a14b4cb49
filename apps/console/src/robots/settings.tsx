import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { Facts, Panel } from '../ui/page.tsx';
import { Preview } from '../ui/preview.tsx';
import { RenameButton } from '../ui/rename.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/values.tsx';
import { Connect } from './connect.tsx';
import { useRobot } from './current.ts';
import { Details } from './details.tsx';

export function RobotSettings(): ReactNode {
  const robot = useRobot();
  const robot_id = robot.id;
  return (
    <>
      <div className="halves">
        <Panel title="Robot">
          <Facts
            of={{
              Id: <span className="mono">{robot_id}</span>,
              Added: <Time at={robot.created_at} />,
              Bridge: robot.bridge_version ?? 'Has never connected',
              Latency: robot.latency_ms === null ? null : `${robot.latency_ms} ms`,
              'Published version': robot.published_version || 'None',
              'Applied version': robot.applied_version || 'None',
            }}
          />
          <div className="buttons">
            <RenameButton route="PATCH /api/robots/:robot_id" initial={{ robot_id, name: robot.name }} />
            <ConfirmButton
              label="Rotate token"
              route="POST /api/robots/:robot_id/token/rotate"
              input={{ robot_id }}
              result={(rotated) => <Connect robot={rotated} />}
            />
          </div>
        </Panel>
        <Details />
      </div>
      <Deletion robot_id={robot_id} />
    </>
  );
}

function Deletion({ robot_id }: { robot_id: string }): ReactNode {
  const { isOwner } = useMe();
  const navigate = useNavigate();
  return (
    <Panel
      title="Delete this robot"
      about="Only an owner can. Its audit records stay; this goes with it:"
      actions={
        <ConfirmButton
          destructive
          label="Delete robot"
          button={{ disabled: !isOwner }}
          route="DELETE /api/robots/:robot_id"
          input={{ robot_id }}
          done="Robot deleted"
          onDone={() => navigate({ to: '/robots' })}
        />
      }
    >
      <Loaded query={useRead('GET /api/robots/:robot_id/deletion-preview', { robot_id })}>
        {(preview) => <Preview value={preview} />}
      </Loaded>
    </Panel>
  );
}
