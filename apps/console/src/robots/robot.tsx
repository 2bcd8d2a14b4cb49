import { Alert, Text } from '@mantine/core';
import { Outlet, Link as Tab, useParams } from '@tanstack/react-router';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { ago } from '../ui/format.ts';
import { Link } from '../ui/link.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { State } from '../ui/values.tsx';
import { RobotContext, useRobot } from './current.ts';

const TABS = [
  ['Live', '/robots/$robotId'],
  ['Commands', '/robots/$robotId/commands'],
  ['Configuration', '/robots/$robotId/configuration'],
  ['Model', '/robots/$robotId/model'],
  ['ROS graph', '/robots/$robotId/graph'],
  ['Settings', '/robots/$robotId/settings'],
] as const;

export function RobotPage(): ReactNode {
  const params = useParams({ from: '/robots/$robotId' });
  const query = useRead('GET /api/robots/:robot_id', { robot_id: params.robotId }, { refetchInterval: 2000 });
  return (
    <Loaded query={query}>
      {(robot) => (
        <RobotContext value={robot}>
          <Page
            parent={<Link to="/robots">Robots</Link>}
            title={robot.name}
            about={
              !robot.online &&
              robot.disconnected_at &&
              `Last connected ${ago(Date.now() - Date.parse(robot.disconnected_at))}`
            }
            badge={<State is={robot.online ? 'online' : 'offline'} />}
          >
            <nav className="tabs" aria-label="Robot">
              {TABS.map(([label, to]) => (
                <Tab key={to} to={to} params={params} activeOptions={{ exact: true }}>
                  {label}
                </Tab>
              ))}
            </nav>
            {robot.watchdog_failure !== null && (
              <Alert color="bad" icon={<TriangleAlert />} title="The failsafe has failed, so nothing can be published">
                {robot.watchdog_failure}
              </Alert>
            )}
            <NotApplied />
            <Outlet />
          </Page>
        </RobotContext>
      )}
    </Loaded>
  );
}

function NotApplied(): ReactNode {
  const { online, published_version, applied_version, apply_errors } = useRobot();
  if (apply_errors.length > 0 && applied_version === published_version) {
    return (
      <Alert
        color="warn"
        icon={<TriangleAlert />}
        title={`The robot could not apply all of version ${published_version}`}
      >
        {apply_errors.map(({ slug, message }, index) => (
          <Text key={index}>
            {slug}: {message}
          </Text>
        ))}
      </Alert>
    );
  }
  if (published_version === 0 || applied_version === published_version) return null;
  return (
    <Alert role="status" color="muted">
      {online
        ? `The robot is applying version ${published_version}.`
        : `The robot gets version ${published_version} when it next connects.`}
    </Alert>
  );
}
