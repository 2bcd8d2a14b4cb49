import { exitWith, run } from './processes.js';
import { NODE_MAJOR, provideNode } from './toolchain.js';

/** Runs an installed command: in this process if its Node is new enough, and otherwise again under one that is. */
export function launchInstalled(main) {
  return exitWith(Number.parseInt(process.versions.node, 10) >= NODE_MAJOR ? here(main) : underNewerNode());
}

async function here(main) {
  // Without the launcher in front, the command may outlive its parent, as under nohup.
  if (process.env.FLEETLESS_LAUNCHER === String(process.ppid)) await import('./stop-with-parent.js');
  await main();
  return process.exitCode;
}

async function underNewerNode() {
  await provideNode();
  return run('node', process.argv.slice(1), { env: { ...process.env, FLEETLESS_LAUNCHER: String(process.pid) } });
}
