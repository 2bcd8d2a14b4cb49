import { ActionIcon, Alert, Badge, CopyButton, Group, Stack, Text } from '@mantine/core';
import { Check, Copy, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '../shell/theme.ts';
import { ago, dateAndTime, inWords } from './format.ts';

export function Time({ at, exact }: { at: string; exact?: boolean }): ReactNode {
  return (
    <Text component="time" dateTime={at} title={dateAndTime(at)} c="dimmed" textWrap="nowrap">
      {exact ? dateAndTime(at) : ago(Date.now() - Date.parse(at))}
    </Text>
  );
}

const TONES: Partial<Record<Tone, string[]>> = {
  accent: ['running', 'approved', 'owner'],
  good: ['online', 'on', 'allowed', 'succeeded', 'executed', 'finished', 'resolved', 'verified', 'ok', 'answers'],
  warn: ['pending', 'unknown', 'warning', 'stale', 'unverified'],
  bad: ['denied', 'refused', 'failed', 'lost', 'error', 'firing', 'declined'],
};

/** A state by name, in the colour that it has everywhere. */
export function State({ is }: { is: string }): ReactNode {
  const [tone] = Object.entries(TONES).find(([, states]) => states.includes(is)) ?? [];
  return <Badge color={tone}>{inWords(is)}</Badge>;
}

export function Source({ text }: { text: string }): ReactNode {
  return (
    <pre className="block mono" tabIndex={0}>
      {text}
    </pre>
  );
}

export function Json({ value }: { value: unknown }): ReactNode {
  return <Source text={JSON.stringify(value, null, 2)} />;
}

export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <Text fw={550} mb={4}>
        {label}
      </Text>
      <Group className="block" py={6} pr={6} gap="xs" wrap="nowrap" justify="space-between">
        <code className="mono">{text}</code>
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <ActionIcon variant="subtle" aria-label={copied ? 'Copied' : 'Copy'} onClick={copy}>
              {copied ? <Check /> : <Copy />}
            </ActionIcon>
          )}
        </CopyButton>
      </Group>
    </div>
  );
}

export function ShownOnce({ secrets }: { secrets: Record<string, string | null> }): ReactNode {
  return (
    <Stack>
      <Alert color="warn" icon={<KeyRound />}>
        This is shown only once. Copy it now.
      </Alert>
      {Object.entries(secrets).map(([label, text]) => text && <Copyable key={label} label={label} text={text} />)}
    </Stack>
  );
}
