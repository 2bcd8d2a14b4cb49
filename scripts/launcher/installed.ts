import { exitWith } from './processes.ts';

/** Runs an installed command. */
export async function launchInstalled(main: () => Promise<unknown>): Promise<void> {
  // npx starts us through a shell that passes no signal on. Started directly, we may outlive a parent, as under nohup.
  if (process.env.npm_lifecycle_script?.includes('fleetless')) await import('./stop-with-parent.ts');
  await exitWith(main().then(() => process.exitCode));
}
