import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from './client.ts';
import { useAll } from './queries.ts';

export type GroupRow = Output<'POST /api/org/groups'>;

export function useGroups(): UseQueryResult<GroupRow[]> {
  return useAll('GET /api/org/groups', {}, (page) => page.groups);
}

export function useRobots(): UseQueryResult<Output<'GET /api/robots'>['robots']> {
  return useAll('GET /api/robots', {}, (page) => page.robots);
}

export function useApps(group_id: string): UseQueryResult<Output<'GET /api/apps'>['apps']> {
  return useAll('GET /api/apps', { group_id }, (page) => page.apps);
}

export function useRoles(app_id: string): UseQueryResult<Output<'GET /api/apps/:app_id/roles'>['roles']> {
  return useAll('GET /api/apps/:app_id/roles', { app_id }, (page) => page.roles);
}

/** Records as the options of a select. */
export function optionsOf(records: { id: string; name: string }[] = []): { value: string; label: string }[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}
