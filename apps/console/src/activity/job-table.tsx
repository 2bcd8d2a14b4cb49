import { Button, Group, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Output } from '../api/client.ts';
import { announce, useRead, useWrite } from '../api/queries.ts';
import { RobotLink } from '../robots/robot-link.tsx';
import { DialogButton, IN_ROW } from '../ui/dialog.tsx';
import { Facts } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import { Json, State, Time } from '../ui/values.tsx';

type Job = Output<'GET /api/robots/:robot_id/jobs'>['running'][number] & { robot_name?: string };

export function JobTable({ jobs, empty }: { jobs: Job[]; empty: ReactNode }): ReactNode {
  const robot = { Robot: (job: Job) => <RobotLink id={job.robot_id} name={job.robot_name} /> };
  return (
    <Rows
      rows={jobs}
      columns={{
        ...(jobs[0]?.robot_name !== undefined && robot),
        Command: ({ slug }) => <span className="mono">{slug}</span>,
        State: (job) => <JobState job={job} />,
        By: ({ started_by }) => (typeof started_by === 'string' ? started_by : 'On the robot'),
        Started: ({ started_at }) => <Time at={started_at} />,
      }}
      actions={(job) => (
        <>
          {isOpen(job) && <Cancel job={job} />}
          <DialogButton label="Details" title={job.slug} button={IN_ROW}>
            <Details robot_id={job.robot_id} job_id={job.id} />
          </DialogButton>
        </>
      )}
      empty={empty}
    />
  );
}

function isOpen({ state }: Job): boolean {
  return state === 'running' || state === 'unknown';
}

function JobState({ job }: { job: Job }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <State is={job.state} />
      {job.state === 'running' && job.progress !== null && (
        <Progress
          aria-label="Progress"
          w="5rem"
          size="sm"
          value={Math.round(job.progress * 100)}
          transitionDuration={500}
        />
      )}
    </Group>
  );
}

/** One click, with no question: nothing stands in the way of stopping a robot. */
function Cancel({ job }: { job: Job }): ReactNode {
  const cancel = useWrite('POST /api/robots/:robot_id/commands/:slug/cancel');
  const onSuccess = ({ job: after }: { job?: Job | null }): void => {
    if (after && isOpen(after)) announce('The robot has not confirmed that it stopped.');
  };
  return (
    <Button
      {...IN_ROW}
      color="bad"
      loading={cancel.isPending}
      onClick={() => cancel.mutate({ robot_id: job.robot_id, slug: job.slug, job_id: job.id }, { onSuccess })}
    >
      Cancel job
    </Button>
  );
}

function Details(input: { robot_id: string; job_id: string }): ReactNode {
  const json = (value: unknown): ReactNode => (value == null ? null : <Json value={value} />);
  return (
    <Loaded query={useRead('GET /api/robots/:robot_id/jobs/:job_id', input, { refetchInterval: 1000 })}>
      {({ job }) =>
        job && (
          <Facts
            of={{
              State: <JobState job={job} />,
              Started: <Time at={job.started_at} exact />,
              Ended: job.ended_at && <Time at={job.ended_at} exact />,
              Error: json(job.error),
              Parameters: json(job.params),
              Feedback: json(job.feedback),
              Result: json(job.result),
            }}
          />
        )
      }
    </Loaded>
  );
}
