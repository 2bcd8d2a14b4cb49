#!/usr/bin/env node
import { statSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { startBridge } from './core/bridge.ts';
import { BRIDGE_VERSION, bridgeUrl } from './core/dial.ts';
import { type Log, SILENT } from './core/log.ts';
import { diagnose } from './doctor/doctor.ts';
import type { Driver } from './driver.ts';
import { explain } from './problem.ts';
import { rosbridge } from './rosbridge/driver.ts';
import type { SimulatedKind } from './simulator/examples.ts';
import { simulate } from './simulator/simulate.ts';

/** EX_CONFIG: starting again would not help, and the systemd unit does not. */
const EXIT_FOR_GOOD = 78;

interface Flags {
  rosbridge: string;
  rosapi: string;
  packages: string[];
  simulate?: SimulatedKind;
}

const program: Command = new Command('fleetless-bridge')
  .description('Connect a robot to Fleetless. The robot dials out, and needs no open port.')
  .version(BRIDGE_VERSION)
  .option('--rosbridge <url>', "the robot's rosbridge_server", websocketUrl, 'ws://127.0.0.1:9090')
  .option('--rosapi <namespace>', "where rosapi's services are", '/rosapi')
  .option(
    '--packages <folder>',
    'a ROS package, or a folder of them, to read meshes from; may be repeated',
    addFolder,
    [],
  )
  .addOption(
    new Option('--simulate <robot>', 'play a simulated robot').choices(['rover', 'cart']).conflicts('rosbridge'),
  )
  .addHelpText(
    'afterAll',
    `
Environment:
  FLEETLESS_TOKEN      the robot's token, frt_…, shown when the robot was made
  FLEETLESS_CLOUD_URL  the platform, such as wss://fleet.example.com/bridge`,
  )
  .configureHelp({ showGlobalOptions: true })
  .action(run);

program
  .command('doctor')
  .description('check the token, the platform, rosbridge and each exposure, and say what to fix')
  .action(doctor);

await program.parseAsync();

async function run(): Promise<void> {
  const { url, token } = settings();
  const bridge = startBridge({ url: url.href, token, driver: chosenDriver(console), log: console });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void bridge.stop());
  // Even a fault of ours must not leave the robot with its last command.
  process.on('uncaughtException', (error) => {
    console.error(error);
    process.exitCode = 1;
    void bridge.stop();
  });

  const dismissal = await bridge.ended;
  if (dismissal) program.error(`${dismissal.code}: ${dismissal.message}`, { exitCode: EXIT_FOR_GOOD });
}

async function doctor(): Promise<void> {
  const { url, token } = settings();
  const driver = chosenDriver(SILENT);
  for await (const { level, subject, text } of diagnose(url, token, driver)) {
    console.log(`${level.padEnd(4)}  ${subject}: ${text}`);
    if (level === 'FAIL') process.exitCode = 1;
  }
  await driver.close();
}

function settings(): { url: URL; token: string } {
  const token = required('FLEETLESS_TOKEN', 'It was shown when the robot was made, and starts with frt_.');
  const address = required('FLEETLESS_CLOUD_URL', 'It looks like wss://fleet.example.com/bridge.');
  try {
    return { url: bridgeUrl(address), token };
  } catch (error) {
    return program.error(`FLEETLESS_CLOUD_URL: ${explain(error).message}`, { exitCode: EXIT_FOR_GOOD });
  }
}

function required(name: string, hint: string): string {
  return process.env[name]?.trim() || program.error(`${name} is not set. ${hint}`, { exitCode: EXIT_FOR_GOOD });
}

function chosenDriver(log: Log): Driver {
  const flags = program.opts<Flags>();
  if (flags.simulate) return simulate(flags.simulate);
  return rosbridge({ url: flags.rosbridge, rosapi: flags.rosapi, packageFolders: flags.packages, log });
}

function websocketUrl(text: string): string {
  if (/^wss?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It looks like ws://127.0.0.1:9090.');
}

function addFolder(path: string, before: string[]): string[] {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [...before, path];
  throw new InvalidArgumentError('There is no such folder.');
}
