import { configDefaults, defineConfig } from 'vitest/config';

const NEED_A_DATABASE = ['apps/server/test/**/*.test.ts', 'packages/db/**/*.test.ts'];
// These mock a module or set variables, which would reach the other files of their worker.
const NEED_ISOLATION = [
  'apps/server/test/accounts/{sign-in,throttle}.test.ts',
  'apps/server/test/production/backup.test.ts',
];
const globalSetup = 'packages/db/src/testing/global-setup.ts';

export default defineConfig({
  test: {
    // One more than the smallest machine has cores, since many tests wait for a robot or a process.
    maxWorkers: 3,
    // Test code runs too briefly to repay V8's last compiler.
    execArgv: ['--no-turbofan'],
    // Loading the server takes longer than most files' tests, so a worker does it once.
    isolate: false,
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
        test: {
          name: 'database',
          include: NEED_A_DATABASE,
          exclude: [...configDefaults.exclude, ...NEED_ISOLATION],
          globalSetup,
        },
      },
      { extends: true, test: { name: 'isolated', include: NEED_ISOLATION, isolate: true, globalSetup } },
    ],
  },
});
