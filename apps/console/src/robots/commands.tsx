import { Button, NumberInput, Text } from '@mantine/core';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { JobTable } from '../activity/job-table.tsx';
import { announce, useWrite } from '../api/queries.ts';
import { FormButton } from '../ui/form.tsx';
import { counted, inWords } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { Paged, Rows } from '../ui/table.tsx';
import { type Exposure, useRobot } from './current.ts';
import { Exposures } from './exposures.tsx';
import { type Parameter, ParameterInput, paramsOf } from './parameter-input.tsx';

// The shortest wait that there is: the table of jobs follows the job from there.
const PATIENCE_MS = 1000;

export function Commands(): ReactNode {
  const robot_id = useRobot().id;
  return (
    <>
      <Exposures kinds={['service', 'action', 'publisher']} none="This robot takes no commands">
        {(commands) => (
          <Panel title="Commands" about="You see what will be sent before it goes. Interlocks hold here as everywhere.">
            <Rows
              rows={commands}
              columns={{
                Command: ({ slug, description }) => (
                  <>
                    <Text className="mono" fw={600}>
                      {slug}
                    </Text>
                    <Text c="dimmed">{description}</Text>
                  </>
                ),
                Kind: ({ kind }) => inWords(kind),
              }}
              actions={(command) => <Run command={command} />}
            />
          </Panel>
        )}
      </Exposures>
      <Panel title="Jobs">
        <Paged route="GET /api/robots/:robot_id/jobs" input={{ robot_id, limit: 20 }} every={1000}>
          {({ running, history = [] }) => (
            <JobTable
              jobs={[...running, ...history.filter((job) => !running.some(({ id }) => id === job.id))]}
              empty={<Empty icon={ListChecks} title="No jobs yet" />}
            />
          )}
        </Paged>
      </Panel>
    </>
  );
}

function Run({ command }: { command: Exposure }): ReactNode {
  const robot = useRobot();
  const { slug, kind, input_schema } = command;
  // The datasheet's schema is always an object of such parameters.
  const parameters = Object.entries((input_schema?.properties ?? {}) as Record<string, Parameter>);
  const params = Object.fromEntries(parameters.map(([name, parameter]) => [name, parameter.default]));
  const initial = { robot_id: robot.id, slug, params };
  const shared = {
    review: true,
    label: 'Run',
    title: `Run ${slug}`,
    submit: 'Send to the robot',
    button: { size: 'xs', variant: 'light', disabled: !robot.online, 'aria-label': `Run ${slug}` },
    prepare: <Values extends { params?: Record<string, unknown> }>(values: Values) => ({
      ...values,
      params: paramsOf(parameters, values.params),
    }),
  };
  const fields = (inputProps: (path: `params.${string}`) => { onChange: (value: unknown) => void }): ReactNode => (
    <>
      <Text c="dimmed">{command.description ?? (parameters.length === 0 && 'It takes no parameters.')}</Text>
      {parameters.map(([name, parameter]) => (
        <ParameterInput key={name} name={name} parameter={parameter} {...inputProps(`params.${name}`)} />
      ))}
    </>
  );

  if (kind !== 'publisher') {
    return (
      <FormButton
        {...shared}
        route="POST /api/robots/:robot_id/commands/:slug"
        initial={{ ...initial, patience_ms: PATIENCE_MS }}
      >
        {(form) => fields(form.getInputProps)}
      </FormButton>
    );
  }
  return (
    <FormButton
      {...shared}
      route="POST /api/robots/:robot_id/publishers/:slug"
      initial={initial}
      meanwhile={<Stop robot_id={robot.id} slug={slug} />}
      onDone={({ sent, stopped }) => announce(`Sent ${counted(sent, 'message')}. ${stopped?.message ?? ''}`)}
    >
      {(form) => (
        <>
          {fields(form.getInputProps)}
          <NumberInput
            label="Repeat for (ms)"
            description="Empty sends one message."
            hideControls
            allowDecimal={false}
            {...form.getInputProps('duration_ms')}
            onChange={(ms) => form.setFieldValue('duration_ms', Number(ms) || undefined)}
          />
        </>
      )}
    </FormButton>
  );
}

/** A timed publish is no job, so the table of jobs cannot stop it. */
function Stop(input: { robot_id: string; slug: string }): ReactNode {
  const cancel = useWrite('POST /api/robots/:robot_id/commands/:slug/cancel');
  return (
    <Button color="bad" autoFocus onClick={() => cancel.mutate(input)}>
      Stop publishing
    </Button>
  );
}
