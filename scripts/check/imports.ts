import { globSync, readFileSync } from 'node:fs';
import { importsOf, violations } from './import-rules.ts';

const sources = globSync('{apps,packages}/*/src/**/*.{ts,tsx}', {
  exclude: ['**/*.test.{ts,tsx}', 'packages/db/src/generated/**'],
});
const found = violations(sources.flatMap((file) => importsOf(file, readFileSync(file, 'utf8'))));

for (const violation of found) console.error(violation);
process.exitCode = found.length > 0 ? 1 : 0;
