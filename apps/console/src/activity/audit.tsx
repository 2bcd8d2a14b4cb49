import { Button, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Download, ScrollText } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Input, urlOf } from '../api/client.ts';
import { DialogButton, IN_ROW } from '../ui/dialog.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { Paged, Rows } from '../ui/table.tsx';
import { Json, State, Time } from '../ui/values.tsx';

type Filters = Input<'GET /api/audit/export'>;

const NOTHING = (
  <Empty icon={ScrollText} title="No records">
    A filter matches the whole value, not a part of it.
  </Empty>
);

export function Audit(): ReactNode {
  const search = useSearch({ from: '/audit' });
  const navigate = useNavigate({ from: '/audit' });
  const kind = search.kind === 'calls' ? 'calls' : 'events';
  const { actor, action, target } = search;
  const filters: Filters = { actor, action, target, from: asInstant(search.from), to: asInstant(search.to) };

  return (
    <Page
      title="Audit"
      about="Events are changes, sign-ins and robot commands. Calls are all that AI tools asked, refusals included."
      actions={
        kind === 'events' && (
          <Button
            component="a"
            href={urlOf('GET /api/audit/export', filters)}
            variant="default"
            leftSection={<Download />}
          >
            Export CSV
          </Button>
        )
      }
    >
      <Panel>
        <SegmentedControl
          aria-label="Record"
          w="fit-content"
          value={kind}
          data={[
            { value: 'events', label: 'Events' },
            { value: 'calls', label: 'Calls' },
          ]}
          onChange={(next) => void navigate({ search: { actor, from: search.from, to: search.to, kind: next } })}
        />
        <div className="filters" key={kind}>
          <FilterField name="actor" label="Actor" placeholder="Email or key name" />
          {kind === 'events' && <FilterField name="action" label="Action" placeholder="robot.create" />}
          {kind === 'events' && <FilterField name="target" label="Target" placeholder="Its id" />}
          {kind === 'calls' && <FilterField name="action" label="Tool" placeholder="datapoint_read" />}
          <FilterField name="from" label="From" type="datetime-local" />
          <FilterField name="to" label="To" type="datetime-local" />
        </div>
        <Paged route="GET /api/audit" input={{ kind, ...filters }}>
          {({ events, calls = [] }) =>
            events ? (
              <Rows
                rows={events}
                columns={{
                  Time: ({ at }) => <Time at={at} exact />,
                  Actor: (event) => <Actor {...event} via={event.client_name ?? event.door} />,
                  Action: (event) => <span className="mono">{event.action}</span>,
                  Target: (event) => event.target_name,
                }}
                actions={(event) => <Details title={event.action} record={event} />}
                empty={NOTHING}
              />
            ) : (
              <Rows
                rows={calls}
                columns={{
                  Time: ({ at }) => <Time at={at} exact />,
                  Actor: (call) => <Actor {...call} via={call.client_name} />,
                  Tool: ({ tool }) => <span className="mono">{tool}</span>,
                  Outcome: ({ outcome }) => <State is={outcome} />,
                  Took: ({ duration_ms }) => `${Math.round(duration_ms)}\u00a0ms`,
                }}
                actions={(call) => <Details title={call.tool} record={call} />}
                empty={NOTHING}
              />
            )
          }
        </Paged>
      </Panel>
    </Page>
  );
}

/** Filters are kept in the address, so that a search can be passed on. */
function FilterField({
  name,
  ...props
}: {
  name: keyof Filters;
  label: string;
  placeholder?: string;
  type?: string;
}): ReactNode {
  const search = useSearch({ from: '/audit' });
  const applied = search[name] ?? '';
  const navigate = useNavigate({ from: '/audit' });
  const report = useDebouncedCallback((text: string) => {
    void navigate({ search: { ...search, [name]: text.trim() || undefined }, replace: true });
  }, 400);
  const [text, setText] = useState(applied);
  useEffect(() => setText(applied), [applied]);

  function type(next: string): void {
    setText(next);
    report(next);
  }
  return <TextInput {...props} value={text} onChange={(event) => type(event.currentTarget.value)} />;
}

function asInstant(localTime: string | undefined): string | undefined {
  return localTime && !Number.isNaN(Date.parse(localTime)) ? new Date(localTime).toISOString() : undefined;
}

function Actor({ actor_name, via }: { actor_name: string; via: string | null }): ReactNode {
  return (
    <Stack gap={0}>
      {actor_name}
      <Text size="xs" c="dimmed">
        {via}
      </Text>
    </Stack>
  );
}

function Details({ title, record }: { title: string; record: object }): ReactNode {
  return (
    <DialogButton label="Details" title={title} button={IN_ROW}>
      <Json value={record} />
    </DialogButton>
  );
}
