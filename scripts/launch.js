// Behind every npm script. It and scripts/launcher/ run before anything is installed, so they are plain JavaScript
// for Node 20 with no dependency.
import { join } from 'node:path';
import { exitWith, run } from './launcher/processes.js';
import { provideNode, providePnpm, providePostgres, providePostgresForServer } from './launcher/toolchain.js';
import { buildConsole, generateClient, installDependencies, ROOT } from './launcher/workspace.js';

const WORKSPACE = [provideNode, providePnpm, installDependencies];
const DATABASE = [...WORKSPACE, providePostgres, generateClient];
const PRODUCT = [...DATABASE, buildConsole];
const SOURCES = [...WORKSPACE, generateClient, buildConsole];
const SERVER = [...SOURCES, providePostgresForServer];

const COMMANDS = {
  fleetless: { entry: 'apps/server/src/cli/main.ts', needs: SERVER, takesPaths: true },
  bridge: { entry: 'apps/bridge/src/main.ts', needs: WORKSPACE, takesPaths: true },
  bench: { entry: 'bench/src/main.ts', needs: PRODUCT },
  soak: { entry: 'bench/src/soak/main.ts', needs: PRODUCT },
  test: { entry: 'node_modules/vitest/vitest.mjs', needs: PRODUCT },
  check: { entry: 'scripts/check/main.ts', needs: DATABASE },
  generate: { entry: 'apps/server/src/reference/main.ts', needs: DATABASE },
  migration: { entry: 'scripts/migration.ts', needs: DATABASE },
  build: { entry: 'scripts/package/build.ts', needs: SOURCES },
  pnpm: { program: 'pnpm', needs: [provideNode, providePnpm], takesPaths: true },
};

const STOP_WITH_PARENT = new URL('launcher/stop-with-parent.js', import.meta.url).href;

async function launch([name, ...args]) {
  const command = COMMANDS[name];
  if (!command) throw new Error(`Name a command: ${Object.keys(COMMANDS).join(', ')}.`);

  const byNpm = process.env.npm_lifecycle_script?.includes('scripts/launch.js');
  if (byNpm) await import(STOP_WITH_PARENT);
  Object.assign(process.env, { TURBO_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' });
  for (const provide of command.needs) await provide();

  // npm moves to the root before it runs a script, but a path that the user typed is relative to where they were.
  const cwd = command.takesPaths ? (byNpm && process.env.INIT_CWD) || '.' : ROOT;
  if (command.program) return run(command.program, args, { cwd });

  process.env.NODE_COMPILE_CACHE ??= join(ROOT, 'node_modules/.cache/node');
  return run('node', ['--import', STOP_WITH_PARENT, join(ROOT, command.entry), ...args], { cwd });
}

await exitWith(launch(process.argv.slice(2)));
