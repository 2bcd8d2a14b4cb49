import { Refusal } from '@fleetless/contracts/errors';
import { Tinypool } from 'tinypool';
import { createTurns, MINUTE_MS, type Turns } from '../../runtime/index.ts';
import type { Answer, Tasks } from './tasks.worker.ts';

/**
 * All work on the text of a configuration. It can take half a second, and through aliases even for a short text, so it
 * is done on other threads, which start when they are first needed.
 */
export interface Texts {
  run<Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>): Promise<ReturnType<Tasks[Name]>>;
  /** For reads, so that no org fills the threads' queue. Its lock does the same for its writes. */
  inTurn: Turns;
  close(): Promise<void>;
}

export function createTexts(): Texts {
  const pool = new Tinypool({
    filename: new URL('./tasks.worker.ts', import.meta.url).href,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: 10 * MINUTE_MS,
  });

  return {
    async run(name, ...args) {
      // The worker answers with what the task of this name returns.
      const answer = (await pool.run({ name, args })) as Answer<ReturnType<Tasks[typeof name]>>;
      if ('result' in answer) return answer.result;
      const { code, message, details } = answer.refusal;
      throw new Refusal(code, message, details);
    },
    inTurn: createTurns(100, "reads of an organisation's configurations"),
    close: () => pool.destroy(),
  };
}
