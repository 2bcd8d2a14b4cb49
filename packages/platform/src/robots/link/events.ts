import type { BridgeFrame, Snapshot } from '@fleetless/contracts/frames';
import type { Logger } from 'pino';
import type { PublishedRobot } from '../../access/index.ts';
import type { Link } from './link.ts';

/** What can happen on a link: each type of frame from the bridge, and the link's own life. */
export type LinkEvents = { [Type in BridgeFrame['type']]: BridgeFrame<Type> } & {
  snapshot: Snapshot;
  /** A newly published configuration has been sent. `link.robot` has it. */
  reconfigured: { previous: PublishedRobot };
  close: { code: number };
};

/** `bytes` is the size of a text frame, and otherwise 0. */
type Listener<Event> = (link: Link, event: Event, bytes: number) => unknown;

export interface Events {
  /** `hello` comes when the link is open and has been sent its configuration. A listener's failure is only logged. */
  on<Type extends keyof LinkEvents>(this: void, type: Type, listener: Listener<LinkEvents[Type]>): void;
  emit<Type extends keyof LinkEvents>(type: Type, link: Link, event: LinkEvents[Type], bytes?: number): void;
}

export function createEvents(log: Logger): Events {
  const listeners = new Map<keyof LinkEvents, Listener<never>[]>();

  function report(error: unknown, type: string, link: Link): void {
    log.error({ err: error, event: type, robot_id: link.robotId }, "An event on a robot's link was not handled");
  }

  return {
    on: (type, listener) => void listeners.getOrInsert(type, []).push(listener),
    emit(type, link, event, bytes = 0) {
      for (const listener of listeners.get(type) ?? []) {
        try {
          // `on` files each listener under the type of its event.
          const outcome = listener(link, event as never, bytes);
          if (outcome instanceof Promise) outcome.catch((error: unknown) => report(error, type, link));
        } catch (error) {
          report(error, type, link);
        }
      }
    },
  };
}
