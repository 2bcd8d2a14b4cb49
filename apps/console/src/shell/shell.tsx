import { AppShell, Box, Burger, Button, Container, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ModalsProvider } from '@mantine/modals';
import { Outlet } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { useRead } from '../api/queries.ts';
import { Loading, Problem } from '../ui/states.tsx';
import { AccountMenu } from './account-menu.tsx';
import mark from './mark.svg';
import { MeContext } from './me.ts';
import { Navigation } from './navigation.tsx';

export function Shell(): ReactNode {
  // Repeated, because it is how a lost session or server is noticed on a page that reads nothing new.
  const { data: me, error, refetch } = useRead('GET /api/auth/me', {}, { refetchInterval: 15_000 });
  const [opened, menu] = useDisclosure();
  useEffect(() => {
    if (me?.tier === null) location.replace('/account');
  }, [me]);

  const problem = error && <Problem error={error} retry={refetch} />;
  if (!me) return <Container py="xl">{problem ?? <Loading />}</Container>;
  return (
    <MeContext value={{ ...me, isOwner: me.tier === 'owner' }}>
      <ModalsProvider>
        <Button component="a" href="#page" className="skip-link" pos="fixed" top={0} style={{ zIndex: 500 }}>
          Skip to the page
        </Button>
        <AppShell
          transitionDuration={0}
          header={{ height: 56 }}
          navbar={{ width: 224, breakpoint: 'sm', collapsed: { mobile: !opened } }}
        >
          <AppShell.Header>
            <Group h="100%" px="md" gap="sm" wrap="nowrap">
              <Burger
                opened={opened}
                onClick={menu.toggle}
                hiddenFrom="sm"
                size="sm"
                aria-label="Menu"
                aria-expanded={opened}
              />
              <img src={mark} alt="" width={28} height={28} />
              <Text size="md" fw={650} visibleFrom="xs">
                Fleetless
              </Text>
              <Text size="md" c="dimmed" truncate flex={1}>
                {me.org.name}
              </Text>
              <AccountMenu />
            </Group>
          </AppShell.Header>
          <AppShell.Navbar
            p="sm"
            visibleFrom={opened ? undefined : 'sm'}
            aria-label="Console"
            style={{ overflowY: 'auto' }}
          >
            <Navigation onChoose={menu.close} />
          </AppShell.Navbar>
          <AppShell.Main id="page">
            <Box className="column">
              <Stack gap="lg">
                {problem}
                <Outlet />
              </Stack>
            </Box>
          </AppShell.Main>
        </AppShell>
      </ModalsProvider>
    </MeContext>
  );
}
