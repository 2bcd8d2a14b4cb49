import { type SpawnOptions, spawn } from 'node:child_process';
import { constants } from 'node:os';

type Signal = NodeJS.Signals;

const SIGNALS: Signal[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: Signal) {
    super(signal);
    this.exitCode = exitCodeOf(signal);
  }
}

function exitCodeOf(signal: Signal): number {
  return 128 + constants.signals[signal];
}

async function supervise(
  program: string,
  args: string[],
  options: SpawnOptions,
): Promise<{ code: number; received?: Signal }> {
  const child = spawn(program, args, options);
  const exited = Promise.withResolvers<number>();
  child
    .on('error', exited.reject)
    .on('exit', (code, signal) => exited.resolve(signal ? exitCodeOf(signal) : Number(code)));

  let received: Signal | undefined;
  function forward(signal: Signal): void {
    received = signal;
    child.kill(signal);
  }
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const code = await exited.promise;
    return { code, received };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

/** Runs a program in our place: on our terminal, with our signals. Answers with its exit code. */
export async function run(program: string, args: string[], options: SpawnOptions): Promise<number> {
  const { code } = await supervise(program, args, { stdio: 'inherit', ...options });
  return code;
}

/** Runs a part of the set-up, which must succeed. It prints to stderr, since stdout belongs to the command. */
export async function setUpWith(program: string, args: string[], options?: SpawnOptions): Promise<void> {
  const { code, received } = await supervise(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (received) throw new Interrupted(received);
  if (code !== 0) {
    throw new Error(`\`${program} ${args.join(' ')}\` failed. Correct what it reports above, and run this again.`);
  }
}

/** Ends with the exit code that the work answers with, or with its error in one line. */
export async function exitWith(work: Promise<typeof process.exitCode>): Promise<void> {
  try {
    process.exitCode = await work;
  } catch (error) {
    if (!(error instanceof Interrupted))
      console.error(`fleetless: ${Error.isError(error) ? error.message : String(error)}`);
    process.exitCode = error instanceof Interrupted ? error.exitCode : 1;
  }
}
