import { spawnSync } from 'node:child_process';

const CHECKS: Record<string, string> = {
  format: 'biome ci',
  lint: 'oxlint --type-aware --deny-warnings --report-unused-disable-directives',
  types: 'turbo run types --continue --output-logs=errors-only',
  'dead-code': 'knip --no-progress',
  imports: 'node scripts/check/imports.ts',
  migrations: 'node --disable-warning=ExperimentalWarning scripts/migration.ts --check',
  generated: 'node apps/server/src/reference/main.ts --check',
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) {
  console.error(`There is no check "${unknown}". There are: ${Object.keys(CHECKS).join(', ')}.`);
  process.exit(1);
}

// Every check runs, so that one pass shows everything there is to correct.
const failed: string[] = [];
for (const [name, command] of Object.entries(CHECKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n== ${name}: ${command}`);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) failed.push(name);
}

console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : '\nAll checks passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
