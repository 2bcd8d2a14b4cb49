// The launcher runs before anything is installed, so this folder has no dependency.
import { join } from 'node:path';
import { exitWith, run } from './processes.ts';
import { preferThisNode, providePnpm, providePostgres, providePostgresForServer } from './toolchain.ts';
import { buildConsole, generateClient, installDependencies, ROOT } from './workspace.ts';

type Command = { needs: (() => Promise<void>)[]; takesPaths?: true } & ({ entry: string } | { program: string });

const WORKSPACE = [providePnpm, installDependencies];
const DATABASE = [...WORKSPACE, providePostgres, generateClient];
const PRODUCT = [...DATABASE, buildConsole];
const SOURCES = [...WORKSPACE, generateClient, buildConsole];
const SERVER = [...SOURCES, providePostgresForServer];

const COMMANDS: Record<string, Command> = {
  fleetless: { entry: 'apps/server/src/cli/main.ts', needs: SERVER, takesPaths: true },
  bridge: { entry: 'apps/bridge/src/main.ts', needs: WORKSPACE, takesPaths: true },
  bench: { entry: 'bench/src/main.ts', needs: PRODUCT },
  soak: { entry: 'bench/src/soak/main.ts', needs: PRODUCT },
  test: { entry: 'node_modules/vitest/vitest.mjs', needs: PRODUCT },
  check: { entry: 'scripts/check/main.ts', needs: DATABASE },
  generate: { entry: 'apps/server/src/reference/main.ts', needs: DATABASE },
  migration: { entry: 'scripts/migration.ts', needs: DATABASE },
  build: { entry: 'scripts/package/build.ts', needs: SOURCES },
  pnpm: { program: 'pnpm', needs: [providePnpm], takesPaths: true },
};

const STOP_WITH_PARENT = new URL('stop-with-parent.ts', import.meta.url).href;

async function launch([name = '', ...args]: string[]): Promise<number> {
  const command = COMMANDS[name];
  if (!command) throw new Error(`Name a command: ${Object.keys(COMMANDS).join(', ')}.`);

  const byNpm = process.env.npm_lifecycle_script?.includes('scripts/launch.js');
  if (byNpm) await import(STOP_WITH_PARENT);
  Object.assign(process.env, { TURBO_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' });
  preferThisNode();
  for (const provide of command.needs) await provide();

  // npm moves to the root before it runs a script, but a path that the user typed is relative to where they were.
  const cwd = command.takesPaths ? (byNpm && process.env.INIT_CWD) || '.' : ROOT;
  if ('program' in command) return run(command.program, args, { cwd });

  process.env.NODE_COMPILE_CACHE ??= join(ROOT, 'node_modules/.cache/node');
  return run(process.execPath, ['--import', STOP_WITH_PARENT, join(ROOT, command.entry), ...args], { cwd });
}

await exitWith(launch(process.argv.slice(2)));
