import type { Issue } from '@fleetless/contracts/config';
import { Anchor, Group, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '../ui/values.tsx';

export function Issues({ issues, onChoose }: { issues: Issue[]; onChoose: (issue: Issue) => void }): ReactNode {
  if (issues.length === 0) {
    return (
      <Group gap="xs" c="var(--good)">
        <CircleCheck /> No issues
      </Group>
    );
  }
  return (
    <Stack component="ul" aria-label="Issues" gap="xs" m={0} p={0} mah="16rem" style={{ overflowY: 'auto' }}>
      {issues.map((issue, index) => (
        <Group component="li" key={index} gap="xs" wrap="nowrap" align="baseline">
          <State is={issue.severity} />
          <Anchor component="button" textWrap="nowrap" flex="none" onClick={() => onChoose(issue)}>
            Line {issue.line}
          </Anchor>
          <Text>{issue.message}</Text>
        </Group>
      ))}
    </Stack>
  );
}
