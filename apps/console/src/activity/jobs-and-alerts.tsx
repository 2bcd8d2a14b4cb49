import { Text } from '@mantine/core';
import { BellOff, ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Input } from '../api/client.ts';
import { RobotLink } from '../robots/robot-link.tsx';
import { Filter } from '../ui/fields.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { Paged, PagedTable } from '../ui/table.tsx';
import { State, Time } from '../ui/values.tsx';
import { JobTable } from './job-table.tsx';

type JobFilters = Input<'GET /api/org/jobs'>;
type AlertFilters = Input<'GET /api/org/alerts'>;

const JOB_STATES = ['running', 'unknown', 'succeeded', 'failed', 'cancelled', 'lost'] as const;

export function Activity(): ReactNode {
  const [jobState, setJobState] = useState<JobFilters['state']>();
  const [alertState, setAlertState] = useState<AlertFilters['state']>();
  return (
    <Page title="Jobs and alerts" about="Across the whole fleet.">
      <Panel
        title="Alerts"
        actions={
          <Filter label="State of alerts" any="Any state" options={['firing', 'resolved']} onChange={setAlertState} />
        }
      >
        <FleetAlerts input={{ state: alertState, limit: 10 }} none="No alerts" />
      </Panel>
      <Panel
        title="Jobs"
        actions={<Filter label="State of jobs" any="Any state" options={JOB_STATES} onChange={setJobState} />}
      >
        <FleetJobs input={{ state: jobState, limit: 20 }} none="No jobs" />
      </Panel>
    </Page>
  );
}

export function FleetJobs({ input, none }: { input: JobFilters; none: string }): ReactNode {
  return (
    <Paged route="GET /api/org/jobs" input={input} every={2000}>
      {({ jobs }) => <JobTable jobs={jobs} empty={<Empty icon={ListChecks} title={none} />} />}
    </Paged>
  );
}

export function FleetAlerts({ input, none }: { input: AlertFilters; none: string }): ReactNode {
  return (
    <PagedTable
      route="GET /api/org/alerts"
      input={input}
      every={5000}
      rows={(page) => page.alerts}
      columns={{
        Robot: ({ robot_id, robot_name }) => <RobotLink id={robot_id} name={robot_name} />,
        Alert: ({ name, slug }) => (
          <>
            {name}
            <Text c="dimmed" className="mono">
              {slug}
            </Text>
          </>
        ),
        State: ({ state, severity }) => <State is={state === 'firing' ? severity : state} />,
        Since: ({ since }) => <Time at={since} />,
      }}
      empty={<Empty icon={BellOff} title={none} />}
    />
  );
}
