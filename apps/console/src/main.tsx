import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './shell/theme.css';
import './ui/parts.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api/queries.ts';
import { router } from './router.ts';
import { theme } from './shell/theme.ts';

createRoot(document.getElementById('console') ?? document.body).render(
  <MantineProvider theme={theme} defaultColorScheme="auto">
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
      <Notifications />
    </QueryClientProvider>
  </MantineProvider>,
);
