import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import { VERSION } from '../version.ts';

// On a large machine V8 lets garbage grow to four times what is alive, which doubles the memory of a large fleet.
setFlagsFromString('--heap-growing-percent=50');
// Once a fleet has connected, V8 takes the code that waited for it to make long-lived objects, and would put each
// call's garbage in the old generation. Collecting it there costs an eighth of a read.
setFlagsFromString('--no-allocation-site-pretenuring');

// Each command is loaded when it is run, so that --help and a bad argument answer at once.
const program = new Command('fleetless')
  .description('A self-hosted robotics backend that lets an AI tool operate robots for a signed-in person.')
  .version(VERSION)
  .showHelpAfterError();

program
  .command('serve')
  .description('run the platform')
  .action(async () => (await import('./serve.ts')).serve());

program
  .command('demo')
  .description('run the platform with two demo orgs and simulated robots')
  .action(async () => (await import('./demo.ts')).demo());

const org = program.command('org').description('create and list organisations, and set their quotas');
org
  .command('create')
  .description('create an organisation, and print the link at which its first owner chooses a password')
  .argument('<name>')
  .argument('<owner-email>')
  .action(async (name: string, email: string) => (await import('./org.ts')).createOrg(name, email));
org
  .command('list')
  .description('list the organisations')
  .option('--json', 'print JSON')
  .action(async (options: object) => (await import('./org.ts')).listOrgs(options));
org
  .command('quota')
  .description("show an organisation's quotas and their use, after setting those given")
  .argument('<org>', 'its name or id')
  .option('--robots <count>', 'how many robots it may have', wholeNumber)
  .option('--apps <count>', 'how many apps', wholeNumber)
  .option('--users <count>', 'how many users', wholeNumber)
  .option('--asset-bytes <bytes>', 'how many bytes of assets', wholeNumber)
  .action(async (name: string, options: object) => (await import('./org.ts')).changeQuotas(name, options));

program
  .command('domain')
  .description('vouch for mail domains')
  .command('verify')
  .description('declare that a mail domain belongs to an organisation, without a DNS record')
  .argument('<org>', 'its name or id')
  .argument('<domain>')
  .option('--move', 'take the domain from another organisation that has it')
  .action(async (name: string, domain: string, options: object) =>
    (await import('./domain.ts')).verify(name, domain, options),
  );

program
  .command('user')
  .description('help a person who is locked out')
  .command('recover')
  .description("print a link that resets a person's password and second factor")
  .argument('<email>')
  .action(async (email: string) => (await import('./user.ts')).recover(email));

program
  .command('backup')
  .description('write the database, the assets and the secret to a new file, also while the server runs')
  .argument('<file>')
  .action(async (file: string) => (await import('./backup.ts')).backup(file));

program
  .command('restore')
  .description('restore a backup into a new data folder or an empty database')
  .argument('<file>')
  .action(async (file: string) => (await import('./restore.ts')).restore(file));

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, in digits only.');
  return Number(text);
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`fleetless: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
