import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { text } from 'node:stream/consumers';
import { openPlatform } from '@fleetless/platform';
import { afterEach, expect } from 'vitest';
import { useMailbox } from '../accounts/mailbox.ts';
import type { Json } from '../harness/clients.ts';
import { SEALED } from '../harness/sealed.ts';
import { freePort, useWorld } from '../harness/world.ts';

const MAX_HEAP_MIB = 256;

/**
 * A world whose server is a process with a cap on its memory. After each test it must be alive, and have logged no
 * failure. `world.platform` is a second one on the same database, as the operator's commands have.
 */
export async function useCappedWorld() {
  const mailbox = await useMailbox();
  const server = startCapped();
  let routes: string[] = [];
  const world = await useWorld({
    env: { ...mailbox.env, FLEETLESS_METRICS_PORT: String(await freePort()) },
    async serve(settings, { log }) {
      ({ routes } = await server.ask(settings));
      const platform = await openPlatform({ ...SEALED, settings, log, role: 'command' });
      return { platform, [Symbol.asyncDispose]: () => server.kill().then(() => platform.close()) };
    },
  });

  afterEach(async () => {
    await server.ask({});
    // A frame has no answer, so a failure in handling one shows only here.
    expect(server.logged.splice(0).filter(({ level, err }) => level >= 50 || err)).toEqual([]);
  });
  return Object.assign(world, { mailbox, routes });
}

export type CappedWorld = Awaited<ReturnType<typeof useCappedWorld>>;

function startCapped() {
  const child = fork(new URL('./capped-server.ts', import.meta.url), {
    // A small young generation keeps garbage from passing for memory that is held.
    execArgv: [`--max-old-space-size=${MAX_HEAP_MIB}`, '--max-semi-space-size=16'],
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  const ended = Promise.all([text(child.stderr!), once(child, 'exit')]);
  const logged: Json[] = [];
  const answers = new EventEmitter();
  child.on('message', (message: Json) =>
    message.line ? logged.push(JSON.parse(message.line)) : answers.emit('answer', message),
  );

  return {
    logged,
    async ask(message: object): Promise<Json> {
      child.send(message, () => undefined);
      const died = ended.then(([lastWords]) => Promise.reject(new Error(`The server has died.\n${lastWords}`)));
      return (await Promise.race([once(answers, 'answer'), died]))[0];
    },
    async kill() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
