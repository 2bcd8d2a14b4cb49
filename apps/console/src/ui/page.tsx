import { Box, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { Fragment, type ReactNode } from 'react';

interface Heading {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({
  title,
  about,
  actions,
  parent,
  badge,
  children,
}: Heading & { parent?: ReactNode; badge?: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · Fleetless`);
  return (
    <Stack gap="lg">
      <Group justify="space-between" align="flex-end">
        <Box flex="1 1 16rem">
          {parent}
          <Group gap="sm">
            <Title order={1}>
              <bdi>{title}</bdi>
            </Title>
            {badge}
          </Group>
          {about && <Text c="dimmed">{about}</Text>}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}

export function Panel({ title, about, actions, children }: Partial<Heading>): ReactNode {
  return (
    <Stack component="section" className="panel" aria-label={title}>
      {title && (
        <Group justify="space-between" align={about ? 'flex-start' : 'center'}>
          <Box flex={about ? '1 1 12rem' : '1 1 auto'}>
            <Title order={2}>{title}</Title>
            {about && <Text c="dimmed">{about}</Text>}
          </Box>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      )}
      {children}
    </Stack>
  );
}

/** Labelled values. One that is null or undefined is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactNode {
  const known = Object.entries(of).filter(([, value]) => value != null);
  return (
    <dl className="facts">
      {known.map(([label, value]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
