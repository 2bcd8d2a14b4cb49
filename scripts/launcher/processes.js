import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

class Interrupted extends Error {
  constructor(signal) {
    super(signal);
    this.exitCode = exitCodeOf(signal);
  }
}

function exitCodeOf(signal) {
  return 128 + constants.signals[signal];
}

async function supervise(program, args, options) {
  const child = spawn(program, args, options);
  let received;
  const forward = (signal) => {
    received = signal;
    child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'exit');
    return { code: code ?? exitCodeOf(signal), received };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

/** Runs a program in our place: on our terminal, with our signals. Answers with its exit code. */
export async function run(program, args, options) {
  const { code } = await supervise(program, args, { stdio: 'inherit', ...options });
  return code;
}

/** Runs a part of the set-up, which must succeed. It prints to stderr, since stdout belongs to the command. */
export async function setUpWith(program, args, options) {
  const { code, received } = await supervise(program, args, { stdio: ['ignore', 2, 2], ...options });
  if (received) throw new Interrupted(received);
  if (code !== 0) {
    throw new Error(`\`${program} ${args.join(' ')}\` failed. Correct what it reports above, and run this again.`);
  }
}

/** Ends with the exit code that the work answers with, or with its error in one line. */
export async function exitWith(work) {
  try {
    process.exitCode = await work;
  } catch (error) {
    if (!(error instanceof Interrupted)) console.error(`fleetless: ${error.message}`);
    process.exitCode = error.exitCode ?? 1;
  }
}
