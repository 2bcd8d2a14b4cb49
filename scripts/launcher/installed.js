import { exitWith, run } from './processes.js';
import { NODE_MAJOR, provideNode } from './toolchain.js';

/** Runs an installed command: in this process if its Node is new enough, and otherwise again under one that is. */
export async function launchInstalled(main) {
  // npx starts us through a shell that passes no signal on. Started directly, we may outlive a parent, as under nohup.
  const byNpm = process.env.npm_lifecycle_script?.includes('fleetless');
  if (byNpm || process.env.FLEETLESS_LAUNCHER === String(process.ppid)) await import('./stop-with-parent.js');
  await exitWith(Number.parseInt(process.versions.node, 10) >= NODE_MAJOR ? here(main) : underNewerNode());
}

async function here(main) {
  await main();
  return process.exitCode;
}

async function underNewerNode() {
  await provideNode();
  return run('node', process.argv.slice(1), { env: { ...process.env, FLEETLESS_LAUNCHER: String(process.pid) } });
}
