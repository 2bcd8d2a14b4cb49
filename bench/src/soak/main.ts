// People, robots and admins act at random while servers, PostgreSQL and links fail. ledger.ts lists what must hold.

import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { createDice } from './dice.ts';
import { Ledger } from './ledger.ts';
import { soak } from './soak.ts';

const { values } = parseArgs({ options: { seed: { type: 'string' }, seconds: { type: 'string' } } });
const { data: options, error } = z
  .object({
    seed: z.coerce.number().int().default(randomInt(1_000_000)),
    seconds: z.coerce.number().int().min(1).max(3600).default(120),
  })
  .safeParse(values);
if (!options) {
  console.error(`${z.prettifyError(error)}\nUsage: npm run soak -- [--seed N] [--seconds N]`);
  process.exit(2);
}

const interrupted = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interrupted.abort(new Error('Interrupted.')));

const again = `npm run soak -- --seed ${options.seed} --seconds ${options.seconds}`;
console.log(again);
const ledger = new Ledger();
await soak(ledger, createDice(String(options.seed)), options.seconds, interrupted.signal);
console.log(`\n${ledger.report()}\n\n${ledger.passed ? 'Passed' : 'FAILED'}: ${again}`);
process.exitCode = ledger.passed ? 0 : 1;
