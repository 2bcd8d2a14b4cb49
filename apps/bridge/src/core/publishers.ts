import { type BridgeDocument, type Params, renderMessage } from '@fleetless/contracts/config/runtime';
import type { PlatformFrame } from '@fleetless/contracts/frames';
import { explain } from '../problem.ts';
import { createBindings } from './bindings.ts';
import { commandMessage } from './command.ts';
import type { Context } from './context.ts';

const FAILSAFE_RETRY_MS = 200;
/** A topic that was only just advertised again has no subscribers yet, so its first messages may go nowhere. */
const LATE_FAILSAFE_REPEATS = 10;
/** The way to the robot can be dead for this long before it is noticed. */
const DOUBT_MS = 15_000;

type Document = Pick<BridgeDocument, 'publishers' | 'messages'>;

interface Definition {
  entry: Document['publishers'][string];
  messages: Document['messages'];
}

interface Publisher {
  publish(params: Params): void;
  halt(): void;
  doubt(): void;
  close(): void;
}

interface Publishers {
  apply(document: Document): void;
  publish(frame: PlatformFrame<'publish'>): void;
  /** Sends the failsafe message of every publisher that is in use. */
  halt(): void;
  /** The robot cannot be reached, so a recent failsafe may not have arrived. It is sent again when it can be. */
  doubt(): void;
}

export function createPublishers(context: Context): Publishers {
  const publishers = createBindings((slug, definition: Definition) => bindPublisher(context, slug, definition));

  return {
    apply({ publishers: entries, messages }) {
      publishers.apply(Object.fromEntries(Object.entries(entries).map(([slug, entry]) => [slug, { entry, messages }])));
    },
    publish({ slug, message }) {
      try {
        const publisher = publishers.get(slug);
        if (!publisher) throw new Error('It is not a publisher of this robot.');
        publisher.publish(message);
      } catch (error) {
        context.log.warn(`Did not publish ${slug}. ${explain(error).message}`);
      }
    },
    halt: () => publishers.each((publisher) => publisher.halt()),
    doubt: () => publishers.each((publisher) => publisher.doubt()),
  };
}

function bindPublisher({ driver, log }: Context, slug: string, { entry, messages }: Definition): Publisher {
  const outlet = driver.advertise({ name: entry.topic, type: entry.type });
  let commandedAt = -Infinity;
  // Set from a command until its failsafe has gone out.
  let owed: NodeJS.Timeout | undefined;
  let repeats = 0;

  function owe(ms: number): void {
    clearTimeout(owed);
    owed = setTimeout(halt, ms);
  }

  function halt(): void {
    if (!owed) return;
    clearTimeout(owed);
    owed = undefined;
    try {
      outlet.publish(renderMessage({ messages }, entry.failsafe));
      if (repeats > 0) repeats--;
    } catch (error) {
      // Unlike a command, a stop is still right when it is late.
      if (repeats === 0) log.warn(`The failsafe of ${slug} must wait. ${explain(error).message}`);
      repeats = LATE_FAILSAFE_REPEATS;
    }
    if (repeats > 0) owe(FAILSAFE_RETRY_MS);
  }

  return {
    publish(params) {
      const message = commandMessage({ messages }, entry, params);
      // Nothing is started that could not be stopped.
      outlet.check(renderMessage({ messages }, entry.failsafe));
      outlet.publish(message);
      commandedAt = performance.now();
      repeats = 0;
      owe(entry.failsafe.timeout_ms);
    },
    doubt() {
      if (performance.now() - commandedAt < entry.failsafe.timeout_ms + DOUBT_MS) owe(0);
    },
    halt,
    close() {
      halt();
      clearTimeout(owed);
      outlet.close();
    },
  };
}
