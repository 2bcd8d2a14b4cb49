import { Button, Menu, Text, useMantineColorScheme } from '@mantine/core';
import { BookOpen, Check, ChevronDown, LogOut, Monitor, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWrite } from '../api/queries.ts';
import { useMe } from './me.ts';

const SCHEMES = [
  ['auto', 'Follow the system', Monitor],
  ['light', 'Light', Sun],
  ['dark', 'Dark', Moon],
] as const;

export function AccountMenu(): ReactNode {
  const me = useMe();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const logout = useWrite('POST /api/auth/logout');

  function signOut(): void {
    // Unsaved configurations are kept there, and may hold passwords.
    sessionStorage.clear();
    logout.mutate({}, { onSuccess: () => location.assign('/login') });
  }
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="subtle" color="muted" fw={500} px="xs" maw="50%" rightSection={<ChevronDown />}>
          <Text span inherit truncate lh="md">
            {me.display_name ?? me.email}
          </Text>
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component="a" href="/account" leftSection={<UserRound />}>
          Your account
        </Menu.Item>
        <Menu.Item component="a" href="/api/docs" leftSection={<BookOpen />}>
          API reference
        </Menu.Item>
        <Menu.Divider />
        {SCHEMES.map(([scheme, label, Icon]) => (
          <Menu.Item
            key={scheme}
            leftSection={<Icon />}
            rightSection={scheme === colorScheme && <Check aria-label="chosen" />}
            onClick={() => setColorScheme(scheme)}
          >
            {label}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut />} onClick={signOut}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
