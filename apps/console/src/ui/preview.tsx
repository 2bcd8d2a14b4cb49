import type { DryRun } from '@fleetless/platform/pipeline';
import { Alert, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { inWords } from './format.ts';
import { Facts } from './page.tsx';

const MAX_ITEMS = 50;

/** What a write is about to do, as the server describes it. */
export function PlanView({ plan }: { plan: DryRun }): ReactNode {
  return (
    <Stack>
      <Text fw={550}>{plan.summary}</Text>
      {[plan.danger ?? [], plan.warnings].flat().map((text) => (
        <Alert key={text} color="warn" icon={<TriangleAlert />}>
          {text}
        </Alert>
      ))}
      <Preview value={plan.preview} />
    </Stack>
  );
}

/** Any preview, for reading: without its ids and empty lists. */
export function Preview({ value }: { value: unknown }): ReactNode {
  if (Array.isArray(value)) return <Items items={value} />;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return value.toLocaleString('en');
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : null;

  const facts = fieldsOf(value).map(([name, inner]): [string, ReactNode] => [
    inWords(name),
    name === 'diff' && typeof inner === 'string' ? <Diff text={inner} /> : <Preview value={inner} />,
  ]);
  return facts.length > 0 && <Facts of={Object.fromEntries(facts)} />;
}

function fieldsOf(record: object): [string, unknown][] {
  const saysSomething = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value != null);
  return Object.entries(record).filter(
    ([name, value]) => !/(?:^|_)id$|^created_at$/.test(name) && saysSomething(value),
  );
}

function Items({ items }: { items: unknown[] }): ReactNode {
  if (items.every((item) => typeof item === 'string' && !item.includes(' '))) return items.join(', ');
  return (
    <Stack gap="xs">
      {items.slice(0, MAX_ITEMS).map((item, index) => (
        <div key={index}>
          <Preview value={item} />
        </div>
      ))}
      {items.length > MAX_ITEMS && <Text c="dimmed">and {items.length - MAX_ITEMS} more</Text>}
    </Stack>
  );
}

function Diff({ text }: { text: string }): ReactNode {
  const lines = text.trimEnd().split('\n');
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
  if (firstHunk < 0) return lines.some((line) => line.startsWith('---')) || !text ? 'The text is the same.' : text;
  return (
    <pre className="block mono diff" tabIndex={0}>
      {lines.slice(firstHunk).map((line, index) => {
        if (line.startsWith('+')) return <ins key={index}>{line}</ins>;
        return line.startsWith('-') ? <del key={index}>{line}</del> : <span key={index}>{line}</span>;
      })}
    </pre>
  );
}
