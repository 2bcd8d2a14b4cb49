import type { TestProject } from 'vitest/node';
import { startThrowaway } from './throwaway.ts';

/** Starts one PostgreSQL for the whole run, with the template that `createTestDatabase` clones. */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { url, stop } = await startThrowaway();
  project.provide('templateUrl', url);
  return stop;
}
