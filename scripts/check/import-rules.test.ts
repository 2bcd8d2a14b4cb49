import { expect, test } from 'vitest';
import { importsOf, violations } from './import-rules.ts';

function check(files: Record<string, string>) {
  return violations(Object.entries(files).flatMap(([file, source]) => importsOf(file, source)));
}

test.each([
  ['packages/db/src/a.ts', `import { a } from '@fleetless/platform/jobs'`, 'db may not import platform'],
  ['apps/bridge/src/a.ts', `export * from '@fleetless/db'`, 'bridge may not import db'],
  ['packages/platform/src/a.ts', `await import('fleetless-bridge')`, 'platform may not import bridge'],
  ['apps/console/src/a.tsx', `import { a, type B } from '@fleetless/platform'`, 'only types from platform'],
  ['apps/server/src/a.ts', `import '../../../packages/db/src/a.ts'`, 'by its package name'],
  ['packages/contracts/src/a.ts', `import { open } from 'node:fs/promises'`, 'contracts do no I/O'],
])('%s may not %s', (file, source, message) => {
  expect(check({ [file]: source })).toEqual([expect.stringContaining(message)]);
});

test('imports that run the right way pass', () => {
  const files = {
    'apps/server/src/a.ts': `import { a } from '@fleetless/platform/jobs'`,
    'apps/console/src/a.tsx': `import type { A } from '@fleetless/platform'`,
    'packages/platform/src/jobs/a.ts': `import { a } from '../robots/index.ts'`,
    'packages/contracts/src/a.ts': `import { extname } from 'node:path'`,
  };
  expect(check(files)).toEqual([]);
});

test('a cycle of features is found even where no file is in a cycle, and one step takes only a type', () => {
  const files = {
    'packages/platform/src/jobs/a.ts': `import { b } from '../robots/b.ts'`,
    'packages/platform/src/robots/c.ts': `import type { D } from '@fleetless/platform/audit'`,
    'packages/platform/src/audit/e.ts': `export { f } from '../jobs/f.ts'`,
  };
  expect(check(files)).toEqual([expect.stringMatching(/jobs\/a\.ts.*robots\/c\.ts.*audit\/e\.ts/s)]);
});
