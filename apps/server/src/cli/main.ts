import { Command } from 'commander';
import { VERSION } from '../version.ts';

// Each command is loaded when it is run, so that --help and a bad argument answer at once.
const program = new Command('fleetless')
  .description('A self-hosted robotics backend that lets an AI tool operate robots for a signed-in person.')
  .version(VERSION)
  .showHelpAfterError();

program
  .command('serve')
  .description('run the platform')
  .action(async () => (await import('./serve.ts')).serve());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`fleetless: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
