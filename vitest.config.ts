import { configDefaults, defineConfig } from 'vitest/config';

const NEED_A_DATABASE = ['apps/server/test/**/*.test.ts', 'packages/db/**/*.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    // A timeout catches a hang. It must never be what a busy machine trips over.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages,bench,scripts}/**/*.test.{ts,tsx}'],
          exclude: [...configDefaults.exclude, ...NEED_A_DATABASE],
        },
      },
      {
        extends: true,
        test: { name: 'database', include: NEED_A_DATABASE, globalSetup: 'packages/db/src/testing/global-setup.ts' },
      },
    ],
  },
});
