import { type ErrorBody, Refusal } from '@fleetless/contracts/errors';
import { databaseFailureOf } from '@fleetless/db';
import { connect, type Msg } from '@nats-io/transport-node';
import type { Runtime } from '../runtime/index.ts';
import { natsOptions } from './nats-options.ts';
import { createAssembler, sendInParts } from './parts.ts';
import { NotDelivered, noAnswer } from './unavailable.ts';

/** Calls and events between replicas, over NATS. */
export interface Bus {
  handle<In, Out>(
    name: string,
    handler: (input: In) => Out | Promise<Out>,
  ): (replica: number, input: In) => Promise<Out>;
  /** Gives the function that sends an event to the other replicas. */
  topic<Event>(name: string, deliver: (event: Event) => void): (event: Event) => void;
  close(): Promise<void>;
}

type Answer = { output: unknown } | { refusal: ErrorBody } | { failed: true };

// A call has no deadline, since it may wait minutes for a robot. The caller keeps asking whether it is still in hand.
const PROBE_EVERY_MS = 1000;
const PROBE_TIMEOUT_MS = 3000;
const NO_RESPONDERS = 503;

export async function connectBus({ log, vault }: Runtime, url: string, self: number): Promise<Bus> {
  const nats = await connect(natsOptions(url)).catch((error: unknown) => {
    throw new Error('NATS cannot be reached. Start it, or correct NATS_URL.', { cause: error });
  });
  // Installations that share a NATS server do not hear each other.
  const root = `fleetless.${Buffer.from(vault.key('subjects')).toString('hex', 0, 8)}`;
  const waiting = new Map<string, PromiseWithResolvers<Answer>>();
  const inHand = new Set<string>();
  let connected = true;
  let calls = 0;

  function listen(subject: string, receive: (message: Msg) => unknown): void {
    const guarded = async (message: Msg): Promise<unknown> => receive(message);
    const report = (error: unknown): void => log.error({ err: error, subject }, 'A message from NATS was not handled');
    nats.subscribe(subject, {
      callback: (error, message) => (error ? report(error) : void guarded(message).catch(report)),
    });
  }

  const assembleAnswer = createAssembler<Answer>();
  listen(`${root}.${self}.answer.*`, (message) => {
    const call = waiting.get(message.subject);
    if (message.headers?.code === NO_RESPONDERS) return call?.reject(new NotDelivered());
    const answer = assembleAnswer(message);
    return answer && call?.resolve(answer);
  });
  listen(`${root}.${self}.probe`, (message) => message.respond(inHand.has(message.string()) ? 'yes' : 'no'));
  await nats.flush();

  async function watchConnection(): Promise<void> {
    for await (const status of nats.status()) {
      const { type } = status;
      // A publish has no answer, so this is the only word of a missing permission or a changed password.
      if (type === 'error') log.warn({ err: status.error }, 'NATS reported an error');
      if (type !== 'disconnect' && type !== 'reconnect' && type !== 'close') continue;
      connected = type === 'reconnect';
      if (type !== 'close') log.warn(connected ? 'NATS is back' : 'NATS is away');
      if (!connected) for (const call of waiting.values()) call.reject(noAnswer());
    }
  }
  void watchConnection();

  async function call(replica: number, name: string, input: unknown): Promise<Answer> {
    // The client would keep a message until NATS is back, and a command must never run late.
    if (!connected) throw new NotDelivered();
    const reply = `${root}.${self}.answer.${calls++}`;
    sendInParts(nats, self, `${root}.${replica}.call.${name}`, { input }, reply);

    const answer = Promise.withResolvers<Answer>();
    const giveUp = (): void => answer.reject(noAnswer());
    const probing = setInterval(() => {
      nats
        .request(`${root}.${replica}.probe`, reply, { timeout: PROBE_TIMEOUT_MS })
        .then((word) => word.string() === 'yes' || giveUp(), giveUp);
    }, PROBE_EVERY_MS);
    waiting.set(reply, answer);
    return answer.promise.finally(() => {
      clearInterval(probing);
      waiting.delete(reply);
    });
  }

  async function answerOf(name: string, work: () => unknown): Promise<Answer> {
    try {
      return { output: await work() };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.toJSON() };
      log.error({ err: error, handler: name }, 'A call from another replica failed');
      return databaseFailureOf(error) === 'away' ? { refusal: noAnswer().toJSON() } : { failed: true };
    }
  }

  return {
    handle<In, Out>(name: string, handler: (input: In) => Out | Promise<Out>) {
      const assemble = createAssembler<{ input: In }>();
      listen(`${root}.${self}.call.${name}`, async (message) => {
        const request = assemble(message);
        const { reply } = message;
        if (!request || !reply) return;
        inHand.add(reply);
        const answer = await answerOf(name, () => handler(request.input));
        inHand.delete(reply);
        if (connected) sendInParts(nats, self, reply, answer);
      });

      return async (replica: number, input: In) => {
        const answer = await call(replica, name, input);
        if ('failed' in answer) throw new Error(`${name} failed on replica ${replica}, whose log says why.`);
        if ('refusal' in answer) throw new Refusal(answer.refusal.code, answer.refusal.message, answer.refusal.details);
        // The other replica ran this same handler.
        return answer.output as Out;
      };
    },

    topic<Event>(name: string, deliver: (event: Event) => void) {
      const assemble = createAssembler<{ event: Event }>();
      listen(`${root}.topic.${name}`, (message) => {
        const whole = assemble(message);
        if (whole) deliver(whole.event);
      });
      return (event: Event) => {
        if (connected) sendInParts(nats, self, `${root}.topic.${name}`, { event });
      };
    },

    async close() {
      connected = false;
      await nats.close();
    },
  };
}
