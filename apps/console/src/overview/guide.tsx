import { Text, Timeline } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { AddRobot } from '../robots/connect.tsx';
import { ButtonLink } from '../ui/link.tsx';
import { Panel } from '../ui/page.tsx';

const FIRST_ROBOTS = 10;

/** The way to a first robot. It goes once one has a published configuration. */
export function Guide(): ReactNode {
  const robots = useRead('GET /api/robots', { limit: FIRST_ROBOTS }, { refetchInterval: 5000 }).data?.robots;
  if (!robots || robots.length === FIRST_ROBOTS || robots.some((robot) => robot.published_version > 0)) return null;

  const robot = robots.find(({ online }) => online) ?? robots[0];
  const params = { robotId: robot?.id ?? '' };
  const current = robot ? (robot.online ? 2 : 1) : 0;
  const steps = [
    { title: 'Add a robot', about: 'You get its token, and the command that connects it.', action: <AddRobot /> },
    {
      title: 'Start the bridge on it',
      about: 'It dials out, so the robot needs no open port. If the token is lost, rotate it.',
      action: (
        <ButtonLink variant="default" to="/robots/$robotId/settings" params={params}>
          Open the robot
        </ButtonLink>
      ),
    },
    {
      title: 'Choose what it exposes',
      about: 'Start from a suggestion, and publish it. Nothing else on the robot can be reached.',
      action: (
        <ButtonLink to="/robots/$robotId/configuration" params={params}>
          Open the configuration
        </ButtonLink>
      ),
    },
    { title: 'Ask your AI tool about it', about: 'Paste the URL below. To let others in, make a group and an app.' },
  ];
  return (
    <Panel title="Connect your first robot">
      <Timeline active={current} bulletSize={26} lineWidth={2}>
        {steps.map(({ title, about, action }, index) => (
          <Timeline.Item key={title} title={title} bullet={index < current ? <Check aria-label="Done" /> : index + 1}>
            <Text c="dimmed" mb={index === current ? 'xs' : 0}>
              {about}
            </Text>
            {index === current && action}
          </Timeline.Item>
        ))}
      </Timeline>
    </Panel>
  );
}
