import { useNavigate, useSearch } from '@tanstack/react-router';
import type { Output } from '../api/client.ts';
import { provided } from '../ui/provided.ts';

export type App = Output<'GET /api/apps/:app_id'>;
export type Role = App['roles'][number];

export const [AppContext, useApp] = provided<App>();

/** The role is in the address, so that it stays chosen from the Roles tab to the MCP tab. */
export function useChosenRole(): [Role | undefined, (id: string | null) => void] {
  const { roles } = useApp();
  const { role } = useSearch({ from: '/apps/$appId' });
  const navigate = useNavigate();
  return [
    roles.find(({ id }) => id === role) ?? roles[0],
    (id) => void navigate({ to: '.', search: { role: id ?? undefined }, replace: true }),
  ];
}
